import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  formatNote,
  notePath,
  parseNote,
  peekNote,
  readNote
} from "./chunk-L6KXGAEO.mjs";
import {
  NoValidReply,
  askAgent
} from "./chunk-LBC5J4LC.mjs";
import {
  BRANCH_PREFIX,
  BackgroundSchema,
  BaseRewritten,
  ChallengeReplySchema,
  ChangeSchema,
  FixReplySchema,
  HOSTS,
  MAX_BODY_LENGTH,
  MessageRefSchema,
  PastSchema,
  RecipeReplySchema,
  ReviseReplySchema,
  ThreadPlaceSchema,
  buildBrief,
  challengePrompt,
  checkBase,
  distinctVariants,
  feedbackPrompt,
  fixPrompt,
  markdownTemplate,
  milliseconds,
  pushCommits,
  readConventions,
  recipePrompt,
  revisePrompt,
  variantSummaries
} from "./chunk-F3JCVSBG.mjs";
import {
  FAR_FILES,
  NoProof,
  Rejection,
  baseline,
  checkCompared,
  checkNoWorse,
  describeResult,
  describeUnloaded,
  diffArrays,
  failsWithCrash,
  isDependencyFile,
  isMeasure,
  overlay,
  passedKeys,
  protectedPaths,
  resultsOf,
  splitInlineTests,
  splitPatch,
  tailOf,
  textAfter,
  titleOf
} from "./chunk-ZYPU7Z6C.mjs";
import {
  RecipeSchema,
  RelatedTests,
  configLines,
  ecosystemOf,
  isNamedAsTest,
  isTestSide,
  runTests,
  selectTests
} from "./chunk-3X6TZRJY.mjs";
import {
  FrameMapper,
  HeadMoved,
  pLimit
} from "./chunk-7ID4AMS2.mjs";
import {
  BugbotError,
  CrashEventSchema,
  EVIDENCE_LEVELS,
  HashedWordsSchema,
  HiddenWords,
  IssueSchema,
  NoEventLeft,
  OutFolder,
  PatchSchema,
  ShortIdSchema,
  UsageSchema,
  Vocabulary,
  array,
  bareReport,
  boolean,
  budgetedUsd,
  codeOf,
  commitText,
  counted,
  crashSite,
  describeUsage,
  fallback,
  fencedLines,
  findSecrets,
  getDotPath,
  hashWords,
  hexadecimal,
  hideSecrets,
  integer,
  is,
  isHostOutage,
  isoTimestamp,
  jsonOrUndefined,
  lineDigest,
  linkedIssueUrls,
  linkedShortIds,
  literal,
  markdownCode,
  markdownFence,
  maxLength,
  maxValue,
  messageOf,
  minValue,
  nonEmpty,
  nullable,
  number,
  object,
  oneLine,
  optional,
  parse,
  parseJson,
  pick,
  picklist,
  pipe,
  plainText,
  record,
  redactEvent,
  redactKeepingInput,
  regex,
  reportedError,
  safeInteger,
  safeLine,
  safeParse,
  safeProse,
  string,
  sumUsage,
  transform,
  truncate,
  url,
  variant,
  withoutSentryLinks,
  writeText
} from "./chunk-BE2NIHE6.mjs";
import {
  groupBy,
  memoize
} from "./chunk-QH6HPN5H.mjs";

// packages/fix/src/issues/finding-source.ts
function isFinding({ shortId }) {
  return /^FINDING-[0-9A-F]{8}$/.test(shortId);
}
function shortIdOf({ id }) {
  return `FINDING-${id.slice(0, 8).toUpperCase()}`;
}
function findingSource(findings) {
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
    }
  };
}
function issueOf(finding) {
  const unknown = {
    id: null,
    url: null,
    events: null,
    users: null,
    firstSeen: null,
    lastSeen: null
  };
  return { ...unknown, shortId: shortIdOf(finding), project: "scan", title: finding.title };
}
function eventOf({ path: path3, line, title, body, severity }) {
  return describedEvent({ title, message: body, level: severity, places: [{ path: path3, line }] });
}
function describedEvent({
  places,
  ...described
}) {
  const frames = places.map(({ path: path3, line }) => ({
    ...{ absPath: null, module: null, function: null, column: null, variables: null },
    ...{ filename: path3, path: path3, line, inApp: true, source: [] }
  }));
  return {
    ...{ id: null, platform: null, timestamp: null, environment: null, transaction: null },
    ...{ release: null, request: null, breadcrumbs: [], tags: {}, extra: {} },
    ...described,
    exceptions: [{ type: null, value: null, module: null, handled: null, frames }]
  };
}

// packages/fix/src/environment/stored-recipe.ts
var MAX_STORED_LENGTH = 6e3;
var StoredRecipeSchema = fallback(optional(RecipeSchema), void 0);
var EncodedRecipeSchema = fallback(
  optional(
    pipe(
      string(),
      transform((text) => Buffer.from(text, "base64").toString()),
      parseJson(),
      RecipeSchema
    )
  ),
  void 0
);
function encodeRecipe(recipe) {
  return Buffer.from(JSON.stringify(recipe)).toString("base64");
}
function publishable(recipe, secrets) {
  const lines = recipe ? configLines(recipe) : "";
  const isSafe = lines.length <= MAX_STORED_LENGTH && hideSecrets(lines, secrets) === lines;
  return lines && isSafe ? recipe : void 0;
}

// packages/fix/src/history/impact.ts
var DAY_MS = milliseconds("1d");
var AmountSchema = pipe(number(), minValue(0), maxValue(Number.MAX_SAFE_INTEGER));
var ImpactSchema = object({
  eventsPerDay: optional(AmountSchema),
  /** In the whole period: users who come back make it no rate. */
  users: optional(AmountSchema)
});
function impactsOf(issues) {
  const impacts = issues.map((one) => [one.issue.shortId, impactOf(one)]);
  return Object.fromEntries(impacts.filter(([, impact]) => Object.keys(impact).length > 0));
}
function impactOf({ issue: { events, users, firstSeen }, period, at }) {
  const periodMs = milliseconds(period ?? "");
  const age = Date.parse(at) - Date.parse(firstSeen ?? "");
  const days = (age < periodMs ? Math.max(age, DAY_MS) : periodMs) / DAY_MS;
  const rate = events === null ? NaN : Number((events / days).toFixed(2));
  return {
    ...is(AmountSchema, rate) && { eventsPerDay: rate },
    // Sentry counts no users where the events name none.
    ...is(AmountSchema, users) && users > 0 && { users }
  };
}

// packages/fix/src/status/fix-totals.ts
var SumSchema = object({
  /** Null where there are parts and none is known. */
  value: nullable(number()),
  /** Some parts are unknown, so the whole is `value` or more. */
  isPartial: boolean()
});
var FixTotalsSchema = object({
  attempted: SumSchema,
  /** Fixes in a pull request. */
  proposed: number(),
  /** With a test that failed before and passes after: `reproduced` or `tested`. */
  proved: SumSchema,
  /** Merged, and not taken out or reverted. */
  merged: number(),
  /** Partial where the state of a merged fix is unknown. Then more may have recurred, too. */
  held: SumSchema,
  recurred: number(),
  /** By the merged fixes that have not recurred. An issue counts once. */
  eventsPerDayRemoved: SumSchema,
  /** Of the same issues. Who met two of them counts twice. */
  usersSpared: SumSchema,
  /** The part of those two from fixes that have not held yet. Their crashes may go on. */
  unconfirmed: object({ eventsPerDay: number(), users: number() }),
  /** From the opening of the pull request. Null where nothing is merged. */
  medianMergeMs: nullable(number()),
  costUsd: SumSchema,
  /** All the cost over the merged fixes. Null where nothing is merged. */
  costPerMergedUsd: nullable(SumSchema)
});
var MERGED = ["awaiting-deploy", "held", "recurred", "unknown"];
function fixTotals(all, since) {
  const start = since.getTime();
  const efforts = all.efforts.filter(({ at }) => Date.parse(at) >= start);
  const fixes = [];
  const merged = [];
  const mergeMs = [];
  for (const fix of all.fixes) {
    const opened = Date.parse(fix.openedAt);
    if (!(opened >= start)) continue;
    fixes.push(fix);
    if (!MERGED.includes(fix.state)) continue;
    merged.push(fix);
    if (fix.mergedAt) mergeMs.push(Math.max(0, Date.parse(fix.mergedAt) - opened));
  }
  const gone = lastOfEachIssue(merged).filter(({ state }) => state !== "recurred");
  const unconfirmed = gone.filter(({ state }) => state !== "held");
  const costUsd = sumOf(efforts.map((effort) => effort.costUsd));
  const perMerged = costUsd.value === null ? null : costUsd.value / merged.length;
  return {
    attempted: sumOf(efforts.map(({ attempted }) => attempted)),
    proposed: fixes.length,
    proved: sumOf(fixes.map(({ evidence }) => evidence && Number(evidence !== "untested"))),
    merged: merged.length,
    held: sumOf(merged.map(({ state }) => state === "unknown" ? null : Number(state === "held"))),
    recurred: merged.filter(({ state }) => state === "recurred").length,
    eventsPerDayRemoved: sumOf(gone.map(({ eventsPerDay }) => eventsPerDay)),
    usersSpared: sumOf(gone.map(({ users }) => users)),
    unconfirmed: {
      eventsPerDay: sumOf(unconfirmed.map(({ eventsPerDay }) => eventsPerDay)).value ?? 0,
      users: sumOf(unconfirmed.map(({ users }) => users)).value ?? 0
    },
    medianMergeMs: median(mergeMs),
    costUsd,
    costPerMergedUsd: merged.length > 0 ? { ...costUsd, value: perMerged } : null
  };
}
function lastOfEachIssue(fixes) {
  const last = /* @__PURE__ */ new Map();
  for (const fix of fixes) {
    const key = fix.url ?? fix.shortId;
    const other = last.get(key);
    if (!other || Date.parse(other.openedAt) < Date.parse(fix.openedAt)) last.set(key, fix);
  }
  return [...last.values()];
}
function sumOf(parts) {
  let value = parts.length > 0 ? null : 0;
  for (const part of parts) if (part !== null) value = (value ?? 0) + part;
  return { value, isPartial: parts.includes(null) };
}
function median(values) {
  const sorted = new Float64Array(values).sort();
  const below = sorted[Math.floor((sorted.length - 1) / 2)];
  const above = sorted[Math.floor(sorted.length / 2)];
  return below === void 0 || above === void 0 ? null : (below + above) / 2;
}

// packages/fix/src/stages/fix-context.ts
function endsTheRun(error) {
  return error instanceof BugbotError && (error.kind === "access" || error.kind === "setup");
}

// packages/fix/src/history/issue-table.ts
var SHORT_ID = /`([A-Z0-9_][A-Z0-9_-]{0,126}-[A-Z0-9]+)`/;
var NOT_IN_IT = new RegExp("^\\P{L}*(fail|error|skip|no[ -]change)", "iu");
var DEFERRED = new RegExp("^\\P{L}*(defer|investigat|note)", "iu");
var LINK = /`\]\((https?:\/\/[\w.~:/?=&%-]{1,2000})\)/;
var MAX_TITLE_CELL = 1e3;
var MARKUP = /\\([!-/:-@[-`{-~])|&#x([\dA-F]{1,5});|(?<!`)(`+)(?!`)(.*?[^`])\3(?!`)/g;
function readIssueTable(body) {
  const lines = body.split(/\r?\n/).map((line) => line.trim());
  const start = lines.findIndex((line) => line.startsWith("|"));
  if (start === -1) return [];
  const end = lines.findIndex((line, index) => index > start && !line.startsWith("|"));
  const [header = [], ...rows] = lines.slice(start, end === -1 ? void 0 : end).map(cellsOf);
  const column = header.findIndex((name) => /outcome|status|result/i.test(name));
  const titleColumn = header.findIndex((name) => name.trim() === "Crash");
  return rows.flatMap((cells) => {
    const cell = cells.find((one) => SHORT_ID.test(one)) ?? "";
    const shortId = SHORT_ID.exec(cell)?.[1];
    const id = idInUrl(cell) ?? void 0;
    const outcome = (column === -1 ? "" : cells.at(column - header.length)) ?? "";
    const title = cells.length === header.length ? cells[titleColumn] : void 0;
    return shortId && !NOT_IN_IT.test(outcome) ? { shortId, isFix: !DEFERRED.test(outcome), id, url: LINK.exec(cell)?.[1], title } : [];
  });
}
function titleIn(row2) {
  const text = (row2?.title ?? "").slice(0, MAX_TITLE_CELL).replace(
    MARKUP,
    (_found, escaped, hex, _ticks, code) => hex ? String.fromCodePoint(parseInt(hex, 16)) : escaped ?? codeText(code ?? "")
  );
  return oneLine(text) || null;
}
function codeText(span) {
  return span.replace(/^ (.+) $/, "$1").replaceAll("\\|", "|");
}
function idInUrl(text) {
  return /\/issues\/(\d{1,20})(?![\w-])/.exec(text)?.[1] ?? null;
}
function cellsOf(line) {
  return line.replace(/^\||\|$/g, "").split(/(?<!\\)\|/);
}

// packages/fix/src/history/marker.ts
var MAX_LENGTH = 16e3;
var MAX_FOLLOW_UPS = 20;
var MARKS = [...EVIDENCE_LEVELS, "deferred", "timeout"];
var CommitIdSchema = pipe(string(), hexadecimal(), maxLength(64));
var DeclinedSchema = object({
  shortId: ShortIdSchema,
  was: picklist(MARKS),
  date: pipe(string(), isoTimestamp()),
  commit: optional(CommitIdSchema)
});
var FollowUpCostSchema = object({
  at: pipe(string(), isoTimestamp()),
  costUsd: pipe(number(), minValue(0))
});
var MarkerSchema = object({
  version: literal(1),
  /** When the run started, which is also the date in its notes. */
  run: string(),
  costUsd: nullable(number()),
  /** The parts of `costUsd` that the latest follow-ups added, so that `serve` can tell its own. */
  followUps: fallback(optional(array(FollowUpCostSchema)), void 0),
  issues: record(picklist(MARKS), optional(array(ShortIdSchema))),
  /** By short id, the id that stays when a project is renamed. */
  ids: optional(record(string(), string())),
  /** The issues that the run worked on, less those that its other pull requests count. */
  attempted: fallback(optional(pipe(number(), safeInteger(), minValue(0))), void 0),
  /** By short id, as it was when the run took the issue. */
  impact: fallback(optional(record(ShortIdSchema, ImpactSchema)), void 0),
  recipe: EncodedRecipeSchema,
  /** The commit that the body describes. Absent until the body is first rewritten. */
  head: optional(CommitIdSchema),
  declined: optional(array(DeclinedSchema)),
  /** Taken out and not declined: the base no longer has the fault, or it built on a dropped fix. */
  needless: optional(array(ShortIdSchema)),
  /** Nothing is left, and it has yet to be closed: the trailers that a push would have had. */
  emptied: optional(array(pipe(string(), regex(/^[\w.: -]+$/))))
});
function formatMarker(about, verdicts, named2 = [], kept = []) {
  const issues = {};
  const idOf = new Map(named2.map(({ shortId, id }) => [shortId, id]));
  let ids2;
  const keepId = (shortId) => {
    const id = idOf.get(shortId);
    if (id && /^\w{1,40}$/.test(id)) (ids2 ??= {})[shortId] = id;
  };
  const marked2 = verdicts.map((verdict) => ({ mark: markOf(verdict), shortId: verdict.shortId }));
  for (const { mark, shortId } of [...marked2, ...kept]) {
    if (!mark) continue;
    (issues[mark] ??= []).push(shortId);
    keepId(shortId);
  }
  for (const { shortId } of about.declined ?? []) keepId(shortId);
  const { run, attempted, head, declined, needless, emptied } = about;
  const costUsd = about.costUsd === null ? null : rounded(about.costUsd);
  const followUps = about.followUps?.slice(-MAX_FOLLOW_UPS).map(({ at, costUsd: costUsd2 }) => ({ at, costUsd: rounded(costUsd2) }));
  const recipe = about.recipe && encodeRecipe(about.recipe);
  const fields = {
    run,
    costUsd,
    followUps,
    issues,
    ids: ids2,
    attempted,
    recipe,
    head,
    declined,
    needless,
    emptied
  };
  const fixed = EVIDENCE_LEVELS.flatMap((mark) => issues[mark] ?? []);
  const others = [...issues.deferred ?? [], ...(declined ?? []).map(({ shortId }) => shortId)];
  const room = MAX_LENGTH - JSON.stringify(fields).length;
  const impact = impactWithin(room, [fixed, others], about.impact ?? {});
  return `<!-- bugbot ${JSON.stringify({ version: 1, ...fields, impact })} -->`;
}
function rounded(usd) {
  return Number(usd.toFixed(4));
}
function impactWithin(room, lists, known) {
  const ranked = lists.flatMap(
    (shortIds2) => shortIds2.flatMap((shortId) => known[shortId] ? [[shortId, known[shortId]]] : []).sort(([, a], [, b]) => (b.eventsPerDay ?? 0) - (a.eventsPerDay ?? 0))
  );
  let length = 0;
  const kept = ranked.filter((entry) => (length += JSON.stringify(entry).length) <= room);
  return kept.length > 0 ? Object.fromEntries(kept) : void 0;
}
function readMarker(body) {
  const [top = ""] = body.split(/^\|/m, 1);
  const json = /^<!-- bugbot (\{.*\}) -->\r?$/m.exec(top)?.[1];
  const marker = safeParse(pipe(string(), parseJson(), MarkerSchema), json);
  return marker.success ? marker.output : null;
}
function markOf(verdict) {
  if (verdict.outcome === "fixed") return verdict.proof.evidence;
  if (verdict.outcome === "deferred") return "deferred";
  return verdict.cause === "timeout" ? "timeout" : null;
}

// packages/fix/src/history/peoples-pulls.ts
var PeoplesPulls = class {
  #pulls;
  #linksOf = memoize(({ title, body }) => {
    const text = `${body} ${title}`;
    return { shortIds: new Set(linkedShortIds(text)), urls: linkedIssueUrls(text) };
  });
  constructor(pulls) {
    this.#pulls = pulls.toSorted((a, b) => a.number - b.number);
  }
  /** The first one by someone who may write. Only the authors of those that name it are asked for. */
  async fixing(issue) {
    for (const pull of this.#pulls) {
      const { shortIds: shortIds2, urls } = this.#linksOf(pull);
      const isNamed = shortIds2.has(issue.shortId) || urls.some((url2) => leadsTo(url2, issue));
      if (isNamed && await pull.isByWriter()) return pull;
    }
    return null;
  }
};
function leadsTo(url2, issue) {
  const site = siteOf(url2);
  return idInUrl(url2) === issue.id && site !== null && site === siteOf(issue.url ?? "");
}
function siteOf(url2) {
  return URL.canParse(url2) ? new URL(url2).host.replace(/^.+\.(?=sentry\.io$)/, "") : null;
}

// packages/fix/src/history/pull-request-history.ts
var DAY_MS2 = 864e5;
var PullRequestHistory = class _PullRequestHistory {
  /** The most recently closed or opened first. */
  mentions;
  people;
  constructor(mentions, others) {
    this.people = new PeoplesPulls(others);
    this.mentions = mentions.toSorted((a, b) => lastChange(b.pull) - lastChange(a.pull));
  }
  /** With no `history`, an empty one. */
  static async read(history, closedSince) {
    const mentions = /* @__PURE__ */ new Map();
    const open = [];
    const titles = /* @__PURE__ */ new Map();
    const onOpen = (pull) => {
      open.push(pull);
      titles.set(pull.number, pull.title);
    };
    const pulls = history?.pullRequests({ branchPrefix: BRANCH_PREFIX, closedSince, onOpen }) ?? [];
    for await (const { body, ...facts } of pulls) {
      const marker = readMarker(body);
      const { run = null, costUsd = null, followUps, attempted, recipe, head } = marker ?? {};
      const title = titles.get(facts.number);
      const pull = {
        ...facts,
        title,
        run,
        costUsd,
        followUps,
        attempted,
        recipe,
        ...head && { isRevised: true }
      };
      mentions.set(pull.number, marker ? marked(pull, marker, body) : tabled(pull, body));
    }
    const others = open.filter(({ number: number2 }) => !mentions.get(number2)?.length);
    return new _PullRequestHistory([...mentions.values()].flat(), others);
  }
  /** bugbot's own, the first that was opened first. */
  get open() {
    const pulls = new Set(this.mentions.map(({ pull }) => pull));
    return [...pulls].filter(({ state }) => state === "open").sort((a, b) => a.number - b.number);
  }
  /** Under whatever short id. `Identities` also follows merges. */
  about(issue) {
    return this.mentions.filter(
      ({ id, shortId }) => id && issue.id ? id === issue.id : shortId === issue.shortId
    );
  }
  /** That of the newest pull request which has one. */
  get recipe() {
    const pulls = this.mentions.map(({ pull }) => pull).filter(({ recipe }) => recipe);
    return pulls.toSorted((a, b) => b.number - a.number)[0]?.recipe;
  }
};
function lastChange({ closedAt, createdAt }) {
  return Date.parse(closedAt ?? createdAt);
}
function marked(pull, marker, body) {
  const { issues, ids: ids2, impact, declined = [] } = marker;
  const rows = new Map(readIssueTable(body).map((row2) => [row2.shortId, row2]));
  const mention = (mark, shortId) => ({
    shortId,
    id: ids2?.[shortId] ?? rows.get(shortId)?.id ?? null,
    pull,
    row: rows.get(shortId),
    impact: impact?.[shortId],
    ...mark === "deferred" || mark === "timeout" ? { outcome: mark, evidence: null } : { outcome: "fixed", evidence: mark }
  });
  const dropped = declined.map(({ was, shortId, date, commit = pull.headCommit }) => {
    const ended = { closedAt: date, headCommit: commit, mergeCommit: null };
    return {
      ...mention(was, shortId),
      isDropped: true,
      pull: { ...pull, ...ended, state: "declined" }
    };
  });
  return [
    ...MARKS.flatMap((mark) => (issues[mark] ?? []).map((shortId) => mention(mark, shortId))),
    ...dropped
  ];
}
function tabled(pull, body) {
  return readIssueTable(body).map((row2) => ({
    shortId: row2.shortId,
    id: row2.id ?? null,
    outcome: row2.isFix ? "fixed" : "deferred",
    evidence: null,
    pull,
    row: row2
  }));
}

// packages/fix/src/bisect.ts
async function bisect(items, holds) {
  let [low, high] = [0, items.length - 1];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (await holds(items.slice(0, middle + 1))) high = middle;
    else low = middle + 1;
  }
  return items[high];
}

// packages/fix/src/history/fix-edits.ts
import { createHash } from "node:crypto";

// packages/proof/src/evidence/test-executor.ts
var TestExecutor = class _TestExecutor {
  #parts;
  constructor(parts) {
    this.#parts = parts;
  }
  /** The same executor, with the names of its outputs prefixed. */
  named(prefix) {
    const { onOutput } = this.#parts;
    return new _TestExecutor({
      ...this.#parts,
      onOutput: (name, text) => onOutput(prefix + name, text)
    });
  }
  canRun(file) {
    return this.#parts.environment.runners.some((runner) => runner.canRun(file));
  }
  /** Leaves out the files that no runner takes. */
  select(files) {
    return selectTests(this.#parts.environment.runners, files);
  }
  /** What a person types to run these files. */
  command(files) {
    const { buildCommand } = this.#parts.environment;
    const tests = this.select(files).map((selection) => selection.runner.command(selection.files));
    return [...buildCommand ? [buildCommand] : [], ...tests].join("\n");
  }
  /** Builds the base commit with `patch`, which `what` names in the rejection if that fails. */
  on(patch, what, work) {
    const { timeoutMs, signal, onOutput } = this.#parts;
    return this.#inBuilt(
      patch,
      what,
      (box) => work(async (name, selections, watch = []) => {
        const { runs, log } = await runTests(box, selections, { watch, timeoutMs, signal });
        await onOutput(name, log);
        return runs;
      })
    );
  }
  /** Rejects where the project's checks report new faults. `name` starts the names of their logs. */
  async check(name, patch, what) {
    const { environment } = this.#parts;
    if (environment.checkCommands.length === 0) return [];
    const files = patch.map(({ path: path3 }) => path3);
    const results = await this.#inBuilt(patch, what, (box) => environment.check(name, box, files));
    const checks = [];
    const faults = [];
    for (const { command, outcome, detail } of results) {
      if (outcome === "new-faults") faults.push(`$ ${command}
${detail}`);
      else checks.push({ command, outcome, detail: outcome === "not-compared" ? detail : "" });
    }
    if (faults.length === 0) return checks;
    throw new Rejection("The project's own checks report new faults.", faults);
  }
  async #inBuilt(patch, what, work) {
    const checkout = await this.#parts.environment.open(patch);
    try {
      const build = await checkout.build();
      if (build && build.exitCode !== 0) {
        throw new Rejection(`The build fails ${what}.`, [tailOf(build.output)]);
      }
      return await work(checkout.box);
    } finally {
      await checkout.close();
    }
  }
};

// packages/proof/src/evidence/prover.ts
var Prover = class {
  #tools;
  #stop = new AbortController();
  constructor({ project, goesOnWithoutTests = false, ...parts }) {
    const executor = new TestExecutor({
      ...parts,
      signal: AbortSignal.any([parts.signal, this.#stop.signal])
    });
    const { environment } = parts;
    const related = new RelatedTests(project, environment.runners);
    this.#tools = { executor, environment, project, related, goesOnWithoutTests };
  }
  /** Runs the base commit's suite ahead of need. */
  async runBaseSuite() {
    const { environment } = this.#tools;
    await Promise.all([environment.quickSuite(), environment.runOnBase(null), loadChecks()]);
  }
  /** Red, green, no worse, and no masking. */
  async prove(request) {
    const { provePatch } = await loadChecks();
    const executor = this.#tools.executor.named(`${request.name}-`);
    const result = await checked(provePatch({ ...this.#tools, executor }, request));
    if (!result.accepted) return result;
    const allowed = new Set(request.allowed?.map(({ id }) => id));
    const [first, ...others] = result.changedTests.filter(({ id }) => !allowed.has(id));
    if (!first) return result;
    const more = others.length > 0 ? `, and ${others.length} more` : "";
    const failure = `The patch changes what an existing test expects, which a person must allow: ${markdownCode(titleOf(first))}${more}.`;
    return { accepted: false, failure, isFinal: true, otherwise: result };
  }
  /** Whether a fix's tests are green on the base commit with `patch`. */
  async passes(name, patch, tests) {
    const { executor } = this.#tools;
    const run = executor.on(patch, "", async (runTests2) => ({
      failures: await this.#failures(runTests2, name, tests)
    }));
    const result = await checked(run);
    return result.accepted && result.failures.length === 0;
  }
  /** Whether these files have tests, and none fails on the base commit with `patch`. */
  async allPass(name, patch, files) {
    const { executor } = this.#tools;
    const result = await checked(
      executor.on(patch, "", async (run) => ({ runs: await run(name, executor.select(files)) }))
    );
    if (!result.accepted || passedKeys(result.runs).length === 0) return false;
    const hasFailed = [...resultsOf(result.runs).values()].some((one) => one.status === "failed");
    return !hasFailed && result.runs.every((ran) => ran.exitCode === 0 && !ran.unloaded.length);
  }
  /** Every fix's tests, the whole suite and the checks, on all the patches together. */
  async proveTogether(name, patch, all) {
    const { executor, environment, goesOnWithoutTests } = this.#tools;
    const what = "with the patches together";
    if (all.length > 1) {
      const checks = await checked(executor.check(name, patch, what));
      if (!checks.accepted) return checks;
    }
    const changed = patch.map(({ path: path3 }) => path3);
    const onBase = await environment.runOnBase(null);
    const before = await baseline(this.#tools, changed, onBase, FAR_FILES.together);
    const hasTests = before.runs.some(isMeasure) || before.uncompared.length > 0;
    if (!hasTests && all.every(({ keys }) => keys.length === 0)) {
      return { accepted: true, suite: null };
    }
    const prove = async (run) => {
      const outdated = new Set(all.flatMap((tests) => tests.outdated ?? []));
      const isRenamed = (key, result) => !result && outdated.has(key);
      const { suite, passed } = await checkNoWorse(run, `${name}-suite`, before, isRenamed);
      const noProof = goesOnWithoutTests ? null : await checkCompared(run, name, before);
      if (noProof) throw noProof;
      for (const [index, tests] of all.entries()) {
        if (tests.keys.every((key) => passed.has(key))) continue;
        const failures = await this.#failures(run, `${name}-fix-${index + 1}`, tests);
        if (failures.length > 0) throw new Rejection("A fix's own test fails.", failures);
      }
      return { suite };
    };
    return checked(executor.on(patch, what, prove));
  }
  /** Whether `patch` passes the tests that came with another fix of the same crash. */
  async agreement(request) {
    const { judgeAgreement } = await import("./agreement-4GSRUFYE.mjs");
    return judgeAgreement(this.#tools, request);
  }
  /** Ends what still runs. The environment stays open. */
  close() {
    this.#stop.abort();
    return Promise.resolve();
  }
  async #failures(run, name, tests) {
    const runs = await run(name, this.#tools.executor.select(tests.files));
    const results = resultsOf(runs);
    const lost = tests.keys.flatMap((key) => {
      const result = results.get(key);
      if (!result) return `${key} does not run.`;
      return result.status === "passed" ? [] : describeResult(result);
    });
    return [...runs.flatMap(({ unloaded }) => unloaded.map(describeUnloaded)), ...lost];
  }
};
function loadChecks() {
  return import("./prove-patch-XBVI5RGS.mjs");
}
async function checked(checks) {
  try {
    return { accepted: true, ...await checks };
  } catch (error) {
    if (error instanceof NoProof) return { accepted: false, failure: error.message, isFinal: true };
    if (error instanceof Rejection) return { accepted: false, failure: error.message };
    throw error;
  }
}

// packages/proof/src/policy/changed-lines.ts
function changedLines(before, after, limit) {
  const parts = diffArrays(linesOf(before), linesOf(after), { maxEditLength: Math.max(limit, 1) });
  if (!parts) return null;
  const changed = { added: /* @__PURE__ */ new Map(), removed: 0 };
  let number2 = 0;
  for (const { added, removed, value } of parts) {
    if (removed) changed.removed += value.length;
    else if (added) for (const text of value) changed.added.set(++number2, text);
    else number2 += value.length;
  }
  return changed;
}
function linesOf(text) {
  return text ? text.replace(/\n$/, "").split("\n") : [];
}

// packages/proof/src/policy/unsafe-path.ts
var GIT_FOLDER = /^(\.git|git~\d)[. ]*(:.*)?$/i;
var MAX_PATH_LENGTH = 1024;
function isUnsafePath(path3) {
  if (path3.length > MAX_PATH_LENGTH || /[\\\p{Cc}\p{Cf}\p{Cs}]|^[a-z]:/iu.test(path3)) return true;
  return path3.split("/").some((part) => /^[. ]*$/.test(part) || GIT_FOLDER.test(part));
}

// packages/proof/src/policy/patch-policy.ts
var MAX_FILE_BYTES = 10 * 1024 * 1024;
var MAX_ADDED_LENGTH = 1024 * 1024;
var DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/;
async function policyViolations(patch, readBefore, policy) {
  if (patch.length > policy.maxChangedFiles) {
    return [
      `It changes ${patch.length} files, and max-changed-files is ${policy.maxChangedFiles}.`
    ];
  }
  const isProtected = protectedPaths(policy.protectedPaths);
  const named2 = ({ path: path3 }, fault) => `${oneLine(hideSecrets(path3, policy.secrets), 200)} ${fault}.`;
  const faults = patch.flatMap((change) => {
    const fault = changeFault(change, isProtected, policy);
    return fault ? [named2(change, fault)] : [];
  });
  if (faults.length > 0) return faults;
  let room = policy.maxChangedLines;
  for (const change of patch) {
    const after = textAfter(change);
    const changed = changedLines(await readBefore(change.path) ?? "", after, room);
    room -= changed ? changed.added.size + changed.removed : Infinity;
    if (!changed || room < 0) {
      return [
        ...faults,
        `It changes more lines than max-changed-lines, ${policy.maxChangedLines}.`
      ];
    }
    const fault = await contentFault(after, changed.added, policy);
    if (fault) faults.push(named2(change, fault));
  }
  return faults;
}
function changeFault(change, isProtected, { secrets }) {
  if (isUnsafePath(change.path)) return "is not a plain path within the repository";
  if (hideSecrets(change.path, secrets) !== change.path) return "has a secret in its name";
  if (isProtected(change.path)) return "is protected, and must stay as it was";
  if (change.action === "delete") return null;
  if (change.kind === "link") return "is a symbolic link";
  if (change.kind === "submodule") return "is a submodule or a nested repository";
  if (Buffer.byteLength(change.base64, "base64") > MAX_FILE_BYTES) return "is over 10 MB";
  return Buffer.from(change.base64, "base64").includes(0) ? "is binary" : null;
}
async function contentFault(after, added, { secrets }) {
  const text = [...added.values()].join("\n");
  if (text.length > MAX_ADDED_LENGTH) return "gains over 1 MB of text";
  if (hideSecrets(text, secrets) !== text) return "holds one of the run's own secrets";
  if (DIRECTION_CONTROLS.test(text)) return "holds a character that reverses the direction of text";
  const secret = (await findSecrets(after)).find(({ line }) => added.has(line));
  return secret ? `holds what looks like a secret (${secret.rule}) on line ${secret.line}` : null;
}

// packages/proof/src/evidence/proof.ts
var SuiteSchema = object({
  /** `related` where the whole suite is too slow to run for each attempt. */
  scope: picklist(["whole", "related"]),
  /** Null where only exit codes are known. */
  counts: nullable(object({ passed: number(), failed: number(), skipped: number() })),
  /** The tests that fail in the sandbox without the patch. Only the first are named. */
  failedOnBase: optional(object({ count: number(), names: array(string()) }))
});
var ChangedTestSchema = object({
  /** Digests of the test's name and of the change, which still match once the texts are redacted. */
  id: pipe(string(), regex(/^[\da-f]{24}-[\da-f]{24}$/)),
  file: nullable(string()),
  name: string(),
  before: string(),
  after: string()
});
var VariantSchema = object({
  /** `unclear` where a test's throw fits other variants as well, or there is no throw to look for. */
  state: picklist(["reproduced", "unclear", "not-reproduced"]),
  /** What sets it apart. */
  summary: string()
});
var ProofSchema = object({
  evidence: picklist(EVIDENCE_LEVELS),
  /** A test that was red, then green. */
  test: nullable(
    object({
      file: nullable(string()),
      /** Null where only exit codes are known. */
      name: nullable(string()),
      failure: string(),
      /** The throw that the probe saw, where `failure` does not show it. */
      crash: optional(string()),
      command: string()
    })
  ),
  /** For an issue with several, each variant in the order of its brief. */
  variants: optional(array(VariantSchema)),
  /** The base commit's tests, on the patched code. */
  suite: nullable(SuiteSchema),
  /** The project's type check, linter and format check. `detail` says why one was not compared. */
  checks: optional(
    array(
      object({
        command: string(),
        outcome: picklist(["passed", "no-new-faults", "not-compared"]),
        detail: string()
      })
    ),
    []
  ),
  /** The patch's handlers and wrappers that the masking rules could not judge, as `path:line: why`. */
  unjudged: optional(array(string())),
  /** The changes to existing tests, which only a person can allow. */
  changedTests: optional(array(ChangedTestSchema)),
  /** What could not be checked, and why. */
  caveats: array(string())
});
var RegressionTestsSchema = object({
  files: array(string()),
  /** Opaque names of the tests that were red, then green. */
  keys: array(string()),
  /** The patch's tests with their data, helpers and configuration. */
  paths: array(string()),
  /** Opaque names of the existing tests that the patch rewrites, and may have renamed. */
  outdated: optional(array(string())),
  /** The patch changes dependencies, so no run on the installed ones says anything about it. */
  needsInstall: optional(boolean())
});

// packages/proof/src/policy/raised-dependencies.ts
var MAX_MANIFEST_LENGTH = 1024 * 1024;
var NAME = String.raw`(?<name>[\w@][\w@./-]{0,200})`;
var VERSION = String.raw`(?<version>[~^<>=v ]{0,4}\d[\w.*+-]{0,60})`;
var NOT_A_PACKAGE = /^(version|edition|rust-version|resolver|go|node|npm|php|python)$/;
var PYTHON_REQUIREMENT = String.raw`(?:^|["'])${NAME}(?:\[[\w, -]{0,80}\])? ?\(?(?=[~<>=]=|>)${VERSION}`;
var TOML_ENTRY = String.raw`^${NAME} ?= ?(?:\{[^}\n]{0,200}?version ?= ?)?"${VERSION}`;
var FORMS = [
  [/(^|\/)(package|composer)\.json$/, String.raw`"${NAME}" ?: ?"${VERSION}`],
  [/\.(txt|in|toml)$|(^|\/)setup\.py$/, PYTHON_REQUIREMENT],
  [/\.toml$|(^|\/)Pipfile$/, TOML_ENTRY],
  [/(^|\/)go\.mod$/, String.raw`^(?:require |[\t ]{1,8})${NAME} ${VERSION}`],
  [/(^|\/)Gemfile$|\.gemspec$/, String.raw`["']${NAME}["'], ?["']${VERSION}`],
  [/\.gradle(\.kts)?$/, String.raw`["'][\w.-]{1,200}:${NAME}:${VERSION}`],
  [/(^|\/)pom\.xml$/, String.raw`<artifactId>${NAME}</artifactId>\s{0,80}<version>${VERSION}`]
];
async function raisedDependencies(patch, readBefore) {
  const raised = /* @__PURE__ */ new Map();
  for (const change of patch.filter(({ path: path3 }) => isDependencyFile(path3))) {
    const before = versionsIn(change.path, await readBefore(change.path) ?? "");
    for (const [name, to] of versionsIn(change.path, textAfter(change))) {
      const from = before.get(name);
      if (from && isHigher(to, from)) raised.set(name, { name, from, to });
    }
  }
  return [...raised.values()];
}
function versionsIn(path3, text) {
  const forms = text.length > MAX_MANIFEST_LENGTH ? [] : FORMS.filter(([file]) => file.test(path3));
  const entries = forms.flatMap(([, entry]) => [...text.matchAll(new RegExp(entry, "gm"))]);
  return new Map(
    entries.flatMap(
      ({ groups: { name = "", version = "" } = {} }) => NOT_A_PACKAGE.test(name) ? [] : [[name, version.trim().replace(/^== ?/, "")]]
    )
  );
}
function isHigher(one, other) {
  const numbers = (version) => /\d[\d.]*/.exec(version)?.[0] ?? "";
  return numbers(one).localeCompare(numbers(other), "en", { numeric: true }) > 0;
}

// packages/fix/src/history/fix-edits.ts
var MAX_EDITS = 100;
var CONTEXT = 3;
var [START, END] = ["\0start", "\0end"];
async function fixEdits(repository, base, earlier, patch) {
  const from = await repository.write(base, earlier);
  const to = await repository.write(from, patch);
  const edits = [];
  for (const { path: path3, status, hunks } of await repository.fileDiffs(from, to)) {
    const change = patch.findLast((one) => one.path === path3);
    if (!change || status === "renamed") continue;
    const fixed = textAfter(change);
    for (const { lines } of hunks.slice(0, MAX_EDITS - edits.length)) {
      const edit = editOf(lines, fixed);
      if (edit) edits.push({ path: path3, ...edit });
    }
  }
  return edits;
}
function hasLines(text, digest) {
  const lines = significant([START, ...text.split("\n"), END]);
  const whole = lines.join("");
  const length = parseInt(digest, 10);
  let offset = 0;
  return lines.some((line) => {
    const passage = whole.slice(offset, offset + length);
    offset += line.length;
    return passage.endsWith("\n") && digestOf([passage.slice(0, -1)]) === digest;
  });
}
function createsFile({ before }) {
  return before === digestOf([START, END]);
}
function editOf(hunk, fixed) {
  const lines = hunk.filter((line) => !line.startsWith("\\"));
  const isChange = (line) => /^[+-]/.test(line);
  const [first, last] = [lines.findIndex(isChange), lines.findLastIndex(isChange)];
  const side = (part, other) => part.flatMap((line) => line.startsWith(other) || !line.slice(1).trim() ? [] : line.slice(1));
  const above = [...first < CONTEXT ? [START] : [], ...side(lines.slice(0, first), "+")];
  const below = [
    ...side(lines.slice(last + 1), "+"),
    ...lines.length - last <= CONTEXT ? [END] : []
  ];
  const changed = lines.slice(first, last + 1);
  for (let around = 1; around <= CONTEXT; around++) {
    const digest = (other) => digestOf([...above.slice(-around), ...side(changed, other), ...below.slice(0, around)]);
    const [before, after] = [digest("+"), digest("-")];
    if (!hasLines(fixed, before)) return { before, after };
  }
  return null;
}
function digestOf(lines) {
  const passage = significant(lines).join("");
  return `${passage.length}:${createHash("sha256").update(passage).digest("hex").slice(0, 12)}`;
}
function significant(lines) {
  const trimmed = lines.map((line) => line.replace(/^\uFEFF/, "").trimEnd());
  return trimmed.filter(Boolean).map((line) => `${line}
`);
}

// packages/fix/src/history/is-undone.ts
async function isIntact(record2, read) {
  const inPlace = async ({ path: path3, after }) => hasLines(await read(path3) ?? "", after);
  const found = record2.edits ? await Promise.all(codeEdits(record2.edits).map(inPlace)) : (await addedLinesLeft(record2, read)).map((left) => left === "all");
  return found.length > 0 && found.every(Boolean);
}
async function isUndone(record2, read, isNoteGone) {
  const { edits } = record2;
  const code = codeEdits(edits ?? []);
  if (code.length > 0 && await areUndone(code, read)) return true;
  const left = await addedLinesLeft(record2, read);
  if (!left.includes("none") || left.includes("all") || left.includes("some")) return false;
  if (edits) return await areUndone(testEdits(edits), read) && isNoteGone();
  return await lacksTests(record2, read) || isNoteGone();
}
async function lacksTests({ edits, testFiles }, read) {
  if (testFiles.length === 0) return false;
  if (edits) return areUndone(testEdits(edits), read);
  return (await Promise.all(testFiles.map(read))).every((text) => text === null);
}
function testEdits(edits) {
  return edits.filter(({ path: path3 }) => isTestSide(path3));
}
function codeEdits(edits) {
  const code = edits.filter(({ path: path3 }) => !isTestSide(path3) && !/\.(md|rst)$/i.test(path3));
  const inOldFiles = code.filter((edit) => !createsFile(edit));
  return inOldFiles.length > 0 ? inOldFiles : code;
}
async function areUndone(edits, read) {
  for (const { path: path3, before, after } of edits) {
    const text = await read(path3) ?? "";
    if (!hasLines(text, before) || hasLines(text, after)) return false;
  }
  return true;
}
function addedLinesLeft({ addedLines: addedLines2 = {} }, read) {
  const inFile = async ([path3, added]) => {
    const text = await read(path3);
    if (text === null) return "missing";
    const present = new Set(text.split("\n").map(lineDigest));
    const left = added.filter((digest) => present.has(digest)).length;
    if (left === 0) return "none";
    return left === added.length ? "all" : "some";
  };
  return Promise.all(Object.entries(addedLines2).map(inFile));
}

// packages/fix/src/history/merged-fix.ts
var MergedFix = class {
  #parts;
  #name;
  /** A file may cost a request, and most are looked at several times. */
  #reader = memoize(
    (commit) => memoize((path3) => this.#read(commit, path3))
  );
  #note;
  constructor(parts, name) {
    this.#parts = parts;
    this.#name = name;
  }
  /** Whether a person took it out before the merge, or reverted it after. */
  async isTakenOut() {
    const note = await this.#findNote();
    if (!note) return await this.#note === "dropped";
    const { code } = this.#parts;
    if (code && await isIntact(note.record, this.#reader(code.base))) return false;
    const tip = await this.#tip();
    if (!tip || await isIntact(note.record, this.#reader(tip))) return false;
    if (await this.#isUndoneAt(tip)) return true;
    if (await this.#isUndoneAt(this.#name.pull?.mergeCommit)) return true;
    if (!await lacksTests(note.record, this.#reader(tip))) return false;
    return this.#isUndoneAt((await this.#firstChange())?.id);
  }
  /** When a fix that is taken out was reverted. Null if that was before the merge, or is not known. */
  async revertedAt() {
    if (await this.#isUndoneAt(this.#name.pull?.mergeCommit)) return null;
    const first = await this.#firstChange();
    if (!first) return null;
    const isRevert = (id) => this.#isUndoneAt(id);
    const revert = await isRevert(first.id) ? first : await this.#firstCommit(isRevert);
    return Date.parse(revert?.date ?? "") || null;
  }
  /** Whether a release's commit has the fix. Null where that commit is not known. */
  async isIn(commit) {
    const { history } = this.#parts;
    const merge = this.#name.pull?.mergeCommit;
    const isAfter = await (history && merge ? history.contains(commit, merge) : this.#hasNote(commit));
    return isAfter && !await this.#isUndoneAt(commit);
  }
  async noteText() {
    return (await this.#findNote())?.text ?? null;
  }
  async #firstChange() {
    const note = await this.#findNote();
    if (!note) return void 0;
    return this.#firstCommit(async (id) => !await isIntact(note.record, this.#reader(id)));
  }
  /** Bisects the commits since the merge. The last one stands in where none passes. */
  async #firstCommit(passes) {
    const { history } = this.#parts;
    const merge = this.#name.pull?.mergeCommit;
    const tip = await this.#tip();
    if (!history || !merge || !tip) return void 0;
    const found = await bisect(await history.commitsAhead(merge, tip), async (upTo) => {
      const id = upTo.at(-1)?.id ?? tip;
      return await passes(id) && !!await history.contains(id, merge);
    });
    return found && await history.contains(found.id, merge) ? found : void 0;
  }
  /** A fix and its note are one commit, so a release has both or neither. */
  async #hasNote(commit) {
    const { history, code } = this.#parts;
    const isKnown = await this.#isHere(commit) || code && history && await history.contains(code.base, commit) !== null;
    return isKnown ? await this.#noteAt(commit) !== null : null;
  }
  /** The branch as it is now. The base commit may be older than the merge, or on another branch. */
  async #tip() {
    const { history, code } = this.#parts;
    const { pull } = this.#name;
    if (!history || !pull?.mergeCommit) return code?.base;
    const hasMerge = code && await history.contains(code.base, pull.mergeCommit);
    return hasMerge ? code.base : pull.baseBranch;
  }
  async #isUndoneAt(commit) {
    const note = await this.#findNote();
    if (!commit || !note) return false;
    const read = this.#reader(commit);
    const isNoteGone = async () => {
      const merge = this.#name.pull?.mergeCommit;
      if (merge && !await this.#noteAt(merge)) return false;
      const text = await read(note.path);
      const date = text === null ? "" : parseNote(text, note.path).record?.date;
      return date !== void 0 && date < note.record.date;
    };
    return isUndone(note.record, read, isNoteGone);
  }
  /** Null also where the fix was dropped. */
  async #findNote() {
    const note = await (this.#note ??= this.#searchNote());
    return note === "dropped" ? null : note;
  }
  /** `dropped` where neither the note nor the fix's commit was in what was merged. */
  async #searchNote() {
    const { history, code } = this.#parts;
    const { shortId, run, pull } = this.#name;
    if (run === null) return null;
    const note = await this.#noteAt(code?.base) ?? await this.#noteAt(pull?.mergeCommit);
    if (note || !history || !pull) return note;
    const commits = await history.pullCommits(pull.number);
    const own = commits.find(({ message }) => message.split(/[^\w-]+/).includes(shortId));
    return own ? this.#noteAt(own.id) : "dropped";
  }
  async #noteAt(commit) {
    const { shortId, project, run } = this.#name;
    if (!commit) return null;
    for (const path3 of notePaths(shortId, project)) {
      const text = await this.#reader(commit)(path3);
      const record2 = text === null ? null : parseNote(text, path3).record;
      if (text !== null && record2?.date === run) return { path: path3, text, record: record2 };
    }
    return null;
  }
  async #read(commit, path3) {
    const { history, code } = this.#parts;
    return code && (commit === code.base || await this.#isHere(commit)) ? code.repository.readText(commit, path3) : await history?.readFile(commit, path3) ?? null;
  }
  async #isHere(commit) {
    const found = this.#parts.code?.repository.ensureCommit(commit, null);
    return await found?.then(() => true).catch(() => false) ?? false;
  }
};
function notePaths(shortId, projectNow) {
  const then = shortId.replace(/-\w+$/, "").toLowerCase();
  return [.../* @__PURE__ */ new Set([projectNow ?? then, then])].map((project) => notePath({ project, shortId }));
}

// packages/fix/src/history/since-merge.ts
async function sinceMerge(source, issue, fix, mergedAt) {
  const releases = await source.releasesSeen?.(issue, mergedAt) ?? [{ commit: null }];
  const seen = { hasRecurred: false, unmappedAt: null, endsUnmapped: false };
  for (const [index, { commit, lastSeen }] of releases.entries()) {
    const hasFix = commit ? await fix.isIn(commit) : null;
    if (hasFix) return { ...seen, hasRecurred: true };
    if (hasFix !== null) continue;
    seen.unmappedAt ??= Date.parse(lastSeen ?? issue.lastSeen ?? "");
    seen.endsUnmapped ||= index === 0;
  }
  return seen;
}

// packages/fix/src/status/fix-state.ts
var FIX_STATES = [
  "open",
  "declined",
  "awaiting-deploy",
  "held",
  "recurred",
  "unknown"
];
var QUIET_MS = 7 * DAY_MS2;
var RELEASES_TRIED = 5;
var MAX_RELEASES = 2e3;
var FixStates = class {
  #parts;
  #releases = /* @__PURE__ */ new Map();
  constructor(parts) {
    this.#parts = parts;
  }
  /** Only the issue of a merged fix is looked up, so no other is known to be closed. */
  async of(mention) {
    const { shortId, id, pull } = mention;
    if (pull.state !== "merged") return { state: pull.state };
    const issue = await this.#parts.source.find?.(shortId, id) ?? null;
    return { state: await this.#ofMerged(mention, issue), isIssueClosed: issue?.isClosed ?? false };
  }
  async #ofMerged({ shortId, pull }, issue) {
    const { history, source, code = null } = this.#parts;
    const fix = new MergedFix(
      { history, code },
      { shortId, project: issue?.project, run: pull.run, pull }
    );
    if (await fix.isTakenOut()) return "declined";
    if (!issue || !pull.mergeCommit || !pull.closedAt) return "unknown";
    const mergedAt = new Date(pull.closedAt);
    const seen = await sinceMerge(source, issue, fix, mergedAt);
    if (seen.hasRecurred) return "recurred";
    if (seen.endsUnmapped) return "unknown";
    const environments = await source.environments?.(issue) ?? [];
    const arrivals = [];
    for (const environment of environments.length > 0 ? environments : [void 0]) {
      arrivals.push(await this.#arrival(issue, environment, fix, mergedAt));
    }
    const isQuiet = (out) => seen.unmappedAt === null || out instanceof Date && seen.unmappedAt < out.getTime();
    if (!arrivals.every(isQuiet)) return "unknown";
    if (arrivals.includes("awaiting-deploy")) return "awaiting-deploy";
    return arrivals.includes("unknown") ? "unknown" : "held";
  }
  /** Since when a release with the fix is out in `environment`, if that is long enough ago. */
  async #arrival({ project }, environment, fix, mergedAt) {
    const key = JSON.stringify([project, environment]);
    const listed2 = this.#releases.get(key) ?? this.#readReleases(project, environment);
    this.#releases.set(key, listed2);
    let mapsToCommits = false;
    for (const release of await listed2) {
      const outSince = new Date(release.outSince ?? NaN);
      const mayHold = this.#isSettled(release) && outSince >= mergedAt;
      if (!release.commit || mapsToCommits && !mayHold) continue;
      const hasFix = await fix.isIn(release.commit);
      if (hasFix && mayHold) return outSince;
      mapsToCommits ||= hasFix !== null;
    }
    return mapsToCommits ? "awaiting-deploy" : "unknown";
  }
  /** The newest releases that have been out for the quiet period, then the newest that have not. */
  async #readReleases(project, environment) {
    const young = [];
    const settled = [];
    let count = 0;
    for await (const release of this.#parts.source.releases?.(project, environment) ?? []) {
      if (this.#isSettled(release)) settled.push(release);
      else if (young.length < RELEASES_TRIED) young.push(release);
      if (settled.length === RELEASES_TRIED || ++count === MAX_RELEASES) break;
    }
    return [...settled, ...young];
  }
  #isSettled({ outSince }) {
    return this.#parts.now().getTime() - Date.parse(outSince ?? "") >= QUIET_MS;
  }
};

// packages/fix/src/status/status-fix.ts
function statusFixes(fixes) {
  const byPull = groupBy(fixes, ({ pull }) => pull.number);
  return fixes.map(({ shortId, row: row2, pull, state, evidence, impact, isIssueClosed = false }) => ({
    shortId,
    title: titleIn(row2),
    url: row2?.url ?? null,
    pullRequest: { number: pull.number, url: pull.url },
    pullRequestState: pull.state,
    state,
    isIssueClosed,
    evidence,
    openedAt: pull.createdAt,
    mergedAt: pull.state === "merged" ? pull.closedAt : null,
    costUsd: pull.costUsd === null ? null : pull.costUsd / (byPull.get(pull.number)?.length ?? 1),
    eventsPerDay: impact?.eventsPerDay ?? null,
    users: impact?.users ?? null
  }));
}
function effortsOf(mentions) {
  return [...groupBy(mentions, ({ pull }) => pull.number).values()].flatMap((own) => {
    if (!own[0]) return [];
    const { createdAt: at, attempted, costUsd: total, followUps = [] } = own[0].pull;
    const later = followUps.map((followUp) => ({ ...followUp, attempted: 0 }));
    const laterUsd = later.reduce((sum2, one) => sum2 + one.costUsd, 0);
    const costUsd = total === null ? null : Math.max(0, total - laterUsd);
    if (attempted !== void 0) return [{ at, attempted, costUsd }, ...later];
    return [
      { at, attempted: own.length, costUsd },
      { at, attempted: null, costUsd: costUsd === null ? null : 0 },
      ...later
    ];
  });
}

// packages/fix/src/status/track-record.ts
var STATUS_PERIOD_MS = 90 * DAY_MS2;
var RECENT_FIXES = 10;
var FIXES_AT_ONCE = 4;
var StateCountsSchema = record(picklist(FIX_STATES), optional(number()));
function recentMentions(pullRequests, now) {
  const since = now.getTime() - STATUS_PERIOD_MS;
  return pullRequests.mentions.filter((mention) => !isFinding(mention)).filter(({ pull }) => pull.state === "open" || lastChange(pull) >= since);
}
function trackFixes(parts, fixes) {
  const states = new FixStates(parts);
  return pLimit(FIXES_AT_ONCE).map(fixes, async (fix) => {
    try {
      return { ...fix, ...await states.of(fix) };
    } catch (error) {
      if (parts.signal.aborted || endsTheRun(error)) throw error;
      const message = `What became of ${fix.shortId} is unknown. ${messageOf(error)}`;
      parts.onProgress({ type: "warning", message });
      return { ...fix, state: "unknown" };
    }
  });
}
async function recentRecord(context, { pullRequests, ...parts }) {
  const now = context.now();
  const mentions = recentMentions(pullRequests, now);
  const fixes = mentions.filter(({ outcome }) => outcome === "fixed");
  if (fixes.length === 0) return null;
  const older = new Set(fixes.filter(({ pull }) => pull.state === "merged").slice(RECENT_FIXES));
  const latest = fixes.filter((fix) => !older.has(fix));
  const tracked = await trackFixes({ ...context, ...parts }, latest).catch(() => null);
  if (!tracked) return null;
  const unseen = [...older].map((fix) => ({ ...fix, state: "unknown", impact: {} }));
  return {
    states: countStates(tracked.slice(0, RECENT_FIXES)),
    totals: recentTotals([...tracked, ...unseen], mentions, now),
    fixes: statusFixes(tracked)
  };
}
function recentTotals(fixes, mentions, now) {
  const since = new Date(now.getTime() - STATUS_PERIOD_MS);
  const opened = mentions.filter(({ pull }) => Date.parse(pull.createdAt) >= since.getTime());
  return fixTotals({ fixes: statusFixes(fixes), efforts: effortsOf(opened) }, since);
}
function trackRecord(fixes, mentions) {
  const states = countStates(fixes);
  const closed = fixes.length - (states.open ?? 0);
  const costs = new Map(mentions.map(({ pull }) => [pull.number, pull.costUsd ?? NaN]));
  const cost = [...costs.values()].reduce((sum2, one) => sum2 + one, 0);
  const heldByEvidence = [...EVIDENCE_LEVELS.toReversed(), null].flatMap((evidence) => {
    const { held = 0, recurred = 0 } = countStates(fixes.filter((f) => f.evidence === evidence));
    return held + recurred > 0 ? { evidence, held, recurred, share: held / (held + recurred) } : [];
  });
  return {
    states,
    mergedShare: closed > 0 ? 1 - (states.declined ?? 0) / closed : null,
    heldByEvidence,
    costPerHeldUsd: states.held && !Number.isNaN(cost) ? cost / states.held : null
  };
}
function describeStates(states) {
  const total = FIX_STATES.reduce((sum2, state) => sum2 + (states[state] ?? 0), 0);
  const parts = FIX_STATES.flatMap((state) => states[state] ? `${states[state]} ${state}` : []);
  return `${total} ${total === 1 ? "fix" : "fixes"}: ${parts.join(", ")}`;
}
function countStates(fixes) {
  const counts = {};
  for (const { state } of fixes) counts[state] = (counts[state] ?? 0) + 1;
  return counts;
}

// packages/fix/src/issues/refused-patch-schema.ts
var RefusedPatchSchema = object({
  /** For `git apply`. Null where it is too long, or the patch policy refuses it. */
  diff: nullable(string()),
  /** The agent's root cause. The verdict's own reason says why the patch was refused. */
  rootCause: string(),
  testFiles: array(string()),
  /** With any, nothing else stands against the patch, and `/bugbot allow` lets it through. */
  changedTests: array(ChangedTestSchema)
});

// packages/fix/src/issues/verdict.ts
var AnalysisSchema = object({
  findings: string(),
  proposedSolution: string(),
  risks: string(),
  risk: picklist(["low", "medium", "high"])
});
var common = { shortId: ShortIdSchema, reason: string() };
var patchFile = nullable(pipe(string(), regex(/^patches\/[\w-]+\.patch$/)));
var VerdictSchema = variant("outcome", [
  object({
    ...common,
    outcome: literal("fixed"),
    proof: ProofSchema,
    /** For `not-run`, the proof's first caveat gives the cause. */
    challenge: picklist(["held", "not-run", "off"]),
    analysis: AnalysisSchema,
    testFiles: array(string()),
    patchFile
  }),
  object({
    ...common,
    outcome: literal("deferred"),
    cause: picklist(["agent", "high-risk", "already-fixed", "checks-failed"]),
    analysis: AnalysisSchema,
    patchFile,
    refused: optional(RefusedPatchSchema)
  }),
  object({
    ...common,
    outcome: literal("skipped"),
    cause: picklist([
      "in-pull-request",
      "declined",
      "deferred-earlier",
      "awaiting-deploy",
      "conflict",
      "budget",
      "max-open-prs",
      "environment"
    ])
  }),
  object({
    ...common,
    outcome: literal("failed"),
    cause: picklist(["source", "agent", "timeout", "tooling"])
  })
]);
function hasNote(verdict) {
  return verdict.outcome === "fixed" || verdict.outcome === "deferred";
}
function resolvesIssue(verdict) {
  return verdict.outcome === "fixed" && verdict.proof.evidence !== "untested" && !isFinding(verdict);
}
function mapAnalysis(given, change) {
  return {
    findings: change(given.findings),
    proposedSolution: change(given.proposedSolution),
    risks: change(given.risks),
    risk: given.risk
  };
}
function inPullRequest(shortId, { number: number2 }) {
  const reason = `It is in pull request ${number2} already.`;
  return { shortId, outcome: "skipped", cause: "in-pull-request", reason };
}
function inConflict(shortId, failure) {
  const cause = failure ? `Its patch was dropped from the combined result: ${failure}` : "Its patch conflicts with another one of this run.";
  return leftForNextRun(shortId, cause);
}
function leftForNextRun(shortId, cause) {
  const reason = `${cause} The next run takes it again.`;
  return { shortId, outcome: "skipped", cause: "conflict", reason };
}
function checksFailed({ shortId, analysis, patchFile: patchFile2 }, failure) {
  const risks = `bugbot did not accept the patch:

${markdownFence(failure, "text")}

${analysis.risks}`;
  return {
    shortId,
    outcome: "deferred",
    cause: "checks-failed",
    reason: failure.split("\n", 1).join(),
    analysis: { ...analysis, risks },
    patchFile: patchFile2
  };
}

// packages/fix/src/plan/plan.ts
var BriefedIssueSchema = object({
  issue: IssueSchema,
  /** Mapped and redacted. */
  event: CrashEventSchema,
  /** Other events of the issue that differ from it, treated like it. The first is variant 2. */
  variants: optional(array(CrashEventSchema)),
  background: optional(BackgroundSchema),
  brief: string(),
  earlierNote: nullable(string()),
  past: nullable(PastSchema),
  /** The diff of a fix that no longer fits its base, and is to be redone. */
  earlierPatch: optional(string())
});
var GroupSchema = object({
  /** The short id of its first issue. */
  id: ShortIdSchema,
  issues: array(BriefedIssueSchema),
  /** The words that were taken out of its events. With `event-detail: values`, briefs keep them. */
  hidden: optional(object({ ...HashedWordsSchema.entries, areInBrief: boolean() }))
});
var CommitSchema = pipe(string(), regex(/^[0-9a-f]{40,64}$/));
var OrphanSchema = object({
  branch: pipe(string(), regex(/^sentry-fix\/[\w-]+$/)),
  run: pipe(string(), isoTimestamp()),
  /** Of its commit, where it has one fix and nothing else. */
  subject: optional(string()),
  entries: array(object({ issue: IssueSchema, verdict: VerdictSchema, commit: CommitSchema })),
  /** By short id, from its notes. */
  impact: optional(record(ShortIdSchema, ImpactSchema))
});
var PullLinkSchema = object({ number: number(), url: pipe(string(), url()) });
var BackLinkSchema = object({
  issue: IssueSchema,
  isFix: boolean(),
  pullRequest: PullLinkSchema
});
var HeldIssueSchema = object({
  shortId: ShortIdSchema,
  /** Its short id on that branch, which outlasts a project's new name. */
  notedAs: ShortIdSchema,
  number: pipe(number(), integer()),
  /** A person named it. Otherwise its note is pushed, and only the body lacks it. */
  isRetried: boolean()
});
var PlanSchema = object({
  version: literal(1),
  startedAt: pipe(string(), isoTimestamp()),
  base: object({
    commit: CommitSchema,
    branch: nullable(string())
  }),
  publish: picklist(["pr", "pr-per-fix", "branch"]),
  /** Whether unknown words have been replaced by shapes. */
  isShaped: optional(boolean()),
  /** Every issue that was looked at and is in no orphan, most important first. */
  issues: array(IssueSchema),
  /** The period that their counts cover. */
  period: optional(string()),
  groups: array(GroupSchema),
  /** For the issues that are in no group. */
  verdicts: array(VerdictSchema),
  orphans: array(OrphanSchema),
  inEarlierPulls: optional(array(HeldIssueSchema)),
  /** Of recent open pull requests, whose run may have ended before it left them. */
  backLinks: array(BackLinkSchema),
  /** From the latest pull request that has one. */
  recipe: StoredRecipeSchema,
  /** Merged fixes whose crash came back, under the short id that each had then. */
  recurrences: optional(
    array(
      object({
        shortId: ShortIdSchema,
        url: nullable(string()),
        pullRequest: PullLinkSchema
      })
    )
  ),
  /** What became of the latest fixes. */
  trackRecord: nullable(StateCountsSchema),
  /** What the earlier fixes are worth. */
  totals: optional(FixTotalsSchema)
});
function eventsOf({ event, variants = [] }) {
  return [event, ...variants];
}
function groupIds({ groups, inEarlierPulls = [] }) {
  const retried = inEarlierPulls.filter(({ isRetried }) => isRetried);
  const firsts = retried.filter(
    (one) => retried.find(({ number: number2 }) => number2 === one.number) === one
  );
  return [...groups.map(({ id }) => id), ...firsts.map(({ shortId }) => shortId)];
}

// packages/fix/src/stages/stage-files.ts
import { readFile, stat } from "node:fs/promises";
var MAX_BYTES = 256 * 1024 * 1024;
async function readStageFile(out, name, schema) {
  const file = out.path(name);
  try {
    if ((await stat(file)).size > MAX_BYTES) throw new Error("it is over 256 MB");
    return parse(schema, JSON.parse(await readFile(file, "utf8")));
  } catch (cause) {
    if (codeOf(cause) === "ENOENT") return null;
    const message = `${file} cannot be used (${oneLine(messageOf(cause), 200)}). Run all stages again, with one version of bugbot.`;
    throw new BugbotError("setup", message, { cause });
  }
}
function missingStageFile(out, name, stage) {
  const message = `${out.dir} has no ${name} of this run. Run the ${stage} stage first, with the same out.`;
  return new BugbotError("setup", message);
}

// packages/fix/src/follow-up/task.ts
var ActionKindSchema = picklist(["revise", "drop", "allow", "repair", "rebase"]);
var ActionOutcomeSchema = picklist(["done", "declined", "failed"]);
var TaskIdSchema = pipe(
  string(),
  regex(/^[a-z]+(?:[-.][0-9a-z]+){1,4}$/),
  maxLength(160)
);
var OriginSchema = object({
  /** Where the answer goes. */
  message: MessageRefSchema,
  author: string(),
  /** Without `/bugbot`. */
  text: string()
});
var asked = { id: TaskIdSchema, origin: OriginSchema };
var maybeAsked = { id: TaskIdSchema, origin: nullable(OriginSchema) };
var ReviseSchema = object({
  ...asked,
  kind: literal("revise"),
  /** The pull request's issues that the text names. It may be about others too. */
  shortIds: array(ShortIdSchema),
  /** No other fix gets a turn, whatever the agent says. */
  isLimited: optional(literal(true)),
  place: nullable(ThreadPlaceSchema),
  /** What came before, oldest first. Only bugbot's answers and the words of people who may write. */
  thread: array(object({ author: string(), isAnswer: boolean(), text: string() }))
});
var RedCheckSchema = object({
  name: string(),
  summary: string(),
  annotations: array(
    object({ path: string(), line: nullable(number()), message: string() })
  ),
  log: string()
});
var TaskSchema = variant("kind", [
  ReviseSchema,
  /** The body's marker names each of `shortIds`, as fixed or deferred. */
  object({ ...asked, kind: literal("drop"), shortIds: array(ShortIdSchema) }),
  /** The body's marker names each of `shortIds` as deferred. */
  object({ ...asked, kind: literal("allow"), shortIds: array(ShortIdSchema) }),
  /** None of `checks` is red on the base. */
  object({ ...maybeAsked, kind: literal("repair"), checks: array(RedCheckSchema) }),
  object({ ...maybeAsked, kind: literal("rebase") })
]);
var PushedTaskSchema = object({ ...maybeAsked, kind: ActionKindSchema });
var NoticeSchema = object({
  ...maybeAsked,
  kind: ActionKindSchema,
  /** The whole answer, as prose that has yet to be escaped. Code is in backticks. */
  reason: string()
});

// packages/fix/src/follow-up/plan/follow-up-plan.ts
var FOLLOW_UP_PLAN_FILE = "follow-up-plan.json";
var link = { number: pipe(number(), integer()), url: pipe(string(), url()) };
var PullPlanSchema = object({
  ...link,
  branch: string(),
  head: CommitSchema,
  baseBranch: string(),
  baseTip: CommitSchema,
  /** `readMarker` finds a marker in it. */
  body: string(),
  /** The body describes another commit than `head`. */
  isBodyStale: boolean(),
  /** In the order of work: rebase, drop, allow, revise, repair. */
  tasks: array(TaskSchema),
  /** A run pushed these and ended before it answered. They need no more work. */
  pushed: array(PushedTaskSchema),
  /**
   * The marker's issues, briefed and shaped. The issues of one commit are one group. Its base is
   * `baseTip` where there is a rebase task, and else the commit that the branch last took from there.
   */
  plan: PlanSchema
});
var SeenPullSchema = object({
  ...link,
  /** Of its head when the run began. `unknown` where there are none, or some cannot be read. */
  checks: picklist(["passed", "failed", "running", "awaiting-approval", "unknown"]),
  notices: array(NoticeSchema),
  /** Why it could not be planned. Nothing is answered, so the next run tries again. */
  failure: nullable(string())
});
var FollowUpPlanSchema = object({
  version: literal(1),
  startedAt: pipe(string(), isoTimestamp()),
  /** The commit whose config file the run obeys. */
  configCommit: CommitSchema,
  seen: array(SeenPullSchema),
  pulls: array(PullPlanSchema)
});
async function readFollowUpPlan(out) {
  const plan = await readStageFile(out, FOLLOW_UP_PLAN_FILE, FollowUpPlanSchema);
  if (!plan) throw missingStageFile(out, FOLLOW_UP_PLAN_FILE, "plan");
  return plan;
}

// packages/fix/src/safeguards/hide-words.ts
function hiddenWordsOf(group) {
  return new HiddenWords(group?.hidden ?? { salt: "", hashes: [] });
}
function hideWordsOfAll(groups, text) {
  return groups.reduce((rest, group) => hiddenWordsOf(group).hide(rest), text);
}
function groupContext(context, group) {
  const hidden = hiddenWordsOf(group);
  return {
    ...context,
    // An agent that never saw a word can only have met it by chance, as the name of a method.
    refusedWords: group.hidden?.areInBrief ? hidden : void 0,
    onProgress: (event) => context.onProgress(hideInProgress(hidden, event))
  };
}
function hideInSolution(group, solution) {
  const hidden = hiddenWordsOf(group);
  return {
    ...solution,
    verdicts: solution.verdicts.map((verdict) => hideInVerdict(hidden, verdict)),
    subject: solution.subject && hidden.hide(solution.subject)
  };
}
function hideInVerdict(hidden, given) {
  const verdict = { ...given, reason: hidden.hide(given.reason) };
  if (hasNote(verdict)) verdict.analysis = mapAnalysis(verdict.analysis, (it) => hidden.hide(it));
  if (verdict.outcome === "fixed") verdict.proof = hideInProof(hidden, verdict.proof);
  if (verdict.outcome === "deferred" && verdict.refused) {
    const { diff, rootCause, testFiles, changedTests } = verdict.refused;
    verdict.refused = {
      diff,
      rootCause: hidden.hide(rootCause),
      testFiles: testFiles.map((file) => hidden.hide(file)),
      changedTests: changedTests.map((test) => hideInChangedTest(hidden, test))
    };
  }
  return verdict;
}
function hideInProof(hidden, proof) {
  const { test, variants, checks, changedTests, caveats } = proof;
  return {
    ...proof,
    test: test && {
      ...test,
      name: test.name && hidden.hide(test.name),
      failure: hidden.hide(test.failure),
      crash: test.crash && hidden.hide(test.crash)
    },
    variants: variants?.map((one) => ({ ...one, summary: hidden.hide(one.summary) })),
    checks: checks.map((check) => ({ ...check, detail: hidden.hide(check.detail) })),
    changedTests: changedTests?.map((one) => hideInChangedTest(hidden, one)),
    caveats: caveats.map((caveat) => hidden.hide(caveat))
  };
}
function hideInChangedTest(hidden, test) {
  const { name, before, after } = test;
  return {
    ...test,
    name: hidden.hide(name),
    before: hidden.hide(before),
    after: hidden.hide(after)
  };
}
function hideInProgress(hidden, event) {
  if ("message" in event) return { ...event, message: hidden.hide(event.message) };
  if ("detail" in event) return { ...event, detail: event.detail && hidden.hide(event.detail) };
  return event;
}

// packages/fix/src/plan/event-texts.ts
var MAX_BREADCRUMBS = 10;
var FIELD_NAME = /^[a-z_$][A-Za-z_$.-]*\d{0,2}$/;
var DEPLOY_TAG = /^(?:sentry:)?(?:release|dist|environment|(?:browser|os|runtime)(?:\.name)?)$/;
function mapTexts(event, change) {
  const { title, message, transaction, exceptions, breadcrumbs, request, tags, flags, input } = event;
  const optional2 = (text) => text && change(text);
  return {
    ...event,
    title: change(title),
    message: optional2(message),
    transaction: optional2(transaction),
    exceptions: exceptions.map((one) => ({
      ...one,
      value: optional2(one.value),
      frames: one.frames.map((frame) => withVariableKeys(frame, change))
    })),
    breadcrumbs: breadcrumbs.slice(-MAX_BREADCRUMBS).map(({ data, ...crumb }) => ({
      ...crumb,
      message: optional2(crumb.message),
      data: data && {
        ...mapKeys(data, change),
        ...typeof data.url === "string" && { url: change(data.url) }
      }
    })),
    request: request && {
      ...request,
      url: optional2(request.url),
      headers: {},
      body: withKeys(request.body, change)
    },
    extra: mapKeys(event.extra, change),
    ...flags && { flags: mapKeys(flags, change) },
    ...input && { input: { ...input, query: mapKeys(input.query, change) } },
    tags: Object.fromEntries(
      Object.entries(tags).map(([key, text]) => [key, DEPLOY_TAG.test(key) ? text : change(text)])
    )
  };
}
function withVariableKeys(frame, change) {
  if (!frame.variables) return frame;
  const variables = Object.entries(frame.variables).map(
    ([name, value]) => [name, withKeys(value, change)]
  );
  return { ...frame, variables: Object.fromEntries(variables) };
}
function mapKeys(data, change) {
  const entries = Object.entries(data);
  return Object.fromEntries(
    entries.map(([key, value]) => [
      FIELD_NAME.test(key) ? key : change(key),
      withKeys(value, change)
    ])
  );
}
function withKeys(data, change) {
  if (Array.isArray(data)) return data.map((item) => withKeys(item, change));
  return typeof data === "object" && data !== null ? mapKeys(data, change) : data;
}
function textsOf(event) {
  const texts = [];
  mapTexts(event, (text) => {
    texts.push(text);
    return text;
  });
  return texts;
}
function codeIn({ exceptions }) {
  return exceptions.flatMap(({ type, module, frames }) => [
    type,
    module,
    ...frames.flatMap((frame) => [
      frame.module,
      frame.function,
      // A folder may be a customer's home, and a browser names a script by the page's URL.
      frame.filename?.match(/[\w-]{1,100}\.\w{1,6}$/)?.[0],
      ...Object.keys(frame.variables ?? {}),
      ...frame.source.map(({ text }) => text)
    ])
  ]).join("\n");
}
function dataValues(event, brief) {
  const values = leavesOf([
    event.exceptions.flatMap(({ frames }) => frames.map(({ variables }) => variables)),
    event.breadcrumbs.map(({ data }) => data),
    event.request?.body,
    event.extra,
    event.flags,
    event.input?.headers
  ]);
  return values.filter((text) => brief.includes(JSON.stringify(text.slice(0, 4)).slice(1, -1)));
}
function leavesOf(data) {
  if (typeof data === "string" || typeof data === "number") return [String(data)];
  return typeof data === "object" && data !== null ? Object.values(data).flatMap(leavesOf) : [];
}

// packages/fix/src/plan/brief/background-texts.ts
function mapBackground(background, shape, hide2) {
  const { lopsidedTags: lopsidedTags2, comments, earlierFixes, changes, asItRan } = background;
  return {
    ...background,
    lopsidedTags: lopsidedTags2?.map(
      (tag) => DEPLOY_TAG.test(tag.key) ? tag : { ...tag, value: shape(tag.value) }
    ),
    comments: comments?.map((comment) => ({ ...comment, text: shape(comment.text) })),
    earlierFixes: earlierFixes?.map((fix) => ({ ...fix, summary: hide2(fix.summary) })),
    changes: changes && {
      ...changes,
      commits: changes.commits.map((change) => ({ ...change, subject: hide2(change.subject) }))
    },
    asItRan: asItRan && {
      ...asItRan,
      lines: asItRan.lines.map((one) => ({
        ...one,
        was: { ...one.was, code: hide2(one.was.code) }
      }))
    }
  };
}
function backgroundTexts(background) {
  const texts = [];
  const collect = (text) => {
    texts.push(text);
    return text;
  };
  mapBackground(background, collect, (text) => text);
  return texts;
}

// packages/fix/src/plan/shaper.ts
var NOTES_FOLDER = ".bugbot";
var TYPE_IN_TITLE = /^(?:[\w.$\\:]*(?:Error|Exception|Warning|Fault)(?=: |$))?/;
var Shaper = class _Shaper {
  #parts;
  #vocabulary;
  constructor(parts, vocabulary) {
    this.#parts = parts;
    this.#vocabulary = vocabulary;
  }
  /** Searches the tracked files once, for the words of all that it will be given. */
  static async open(parts, briefed, others) {
    const { repository, commit } = parts;
    const vocabulary = await Vocabulary.load();
    const shaper = new _Shaper(parts, vocabulary);
    const crashes = briefed.filter(({ issue }) => !isFinding(issue));
    for (const event of crashes.flatMap(eventsOf)) vocabulary.learn(codeIn(event));
    const texts = [
      ...crashes.flatMap((crash) => shaper.#textsOf(crash)),
      ...others.map(({ title }) => title)
    ];
    const words = texts.flatMap((text) => vocabulary.wanted(text));
    if (words.length === 0) return shaper;
    const excerpts = await repository.findWords(commit, words, NOTES_FOLDER);
    for (const excerpt of excerpts) vocabulary.learn(excerpt);
    const wanted = new Set(words);
    for (const file of await repository.files(commit)) {
      if (file.startsWith(`${NOTES_FOLDER}/`)) continue;
      for (const name of file.split(/[/.-]/)) if (wanted.has(name)) vocabulary.learn(name);
    }
    return shaper;
  }
  /** A scan's finding tells of the code and of no customer, so it stays as it is. */
  issue(issue) {
    if (isFinding(issue)) return issue;
    const type = TYPE_IN_TITLE.exec(issue.title)?.[0] ?? "";
    return { ...issue, title: type + this.#vocabulary.shape(issue.title.slice(type.length)) };
  }
  /** For text that was written about an issue of which only the title is known. */
  hiddenIn({ title }) {
    return new HiddenWords(hashWords(this.#vocabulary.keysOfHidden(title)));
  }
  async group(group) {
    const crashes = group.issues.filter(({ issue }) => !isFinding(issue));
    const texts = crashes.flatMap((crash) => this.#textsOf(crash));
    const hashed = hashWords(texts.flatMap((text) => this.#vocabulary.keysOfHidden(text)));
    const hidden = new HiddenWords(hashed);
    return {
      ...group,
      hidden: { ...hashed, areInBrief: this.#showsValues },
      issues: await Promise.all(
        group.issues.map(async (one) => crashes.includes(one) ? this.#crash(one, hidden) : one)
      )
    };
  }
  async #crash(given, hidden) {
    const { repository, commit, secrets } = this.#parts;
    const { earlierNote, past } = given;
    const issue = this.issue(given.issue);
    const event = await this.#event(given.event);
    const others = await Promise.all((given.variants ?? []).map((one) => this.#event(one)));
    const variants = this.#showsValues ? others : distinctVariants(event, others);
    const background = mapBackground(
      given.background ?? {},
      (text) => this.#vocabulary.shape(text),
      (text) => hidden.hide(text)
    );
    const readFile7 = (file) => repository.readText(commit, file);
    return {
      ...given,
      issue,
      event,
      variants,
      background,
      brief: this.#showsValues ? given.brief : hideSecrets(await buildBrief({ issue, event, variants, background, readFile: readFile7 }), secrets),
      earlierNote: earlierNote && hidden.hide(earlierNote),
      past: past && {
        ...past,
        note: past.note && hidden.hide(past.note),
        remarks: past.remarks.map((remark) => ({ ...remark, text: hidden.hide(remark.text) }))
      }
    };
  }
  async #event(given) {
    const event = this.#showsValues ? await redactEvent(given, "shapes") : given;
    return mapTexts(event, (text) => this.#vocabulary.shape(text));
  }
  #textsOf(crash) {
    const { issue, brief, earlierNote, past } = crash;
    const events = eventsOf(crash);
    const notes = [earlierNote, past?.note].flatMap((note) => note ?? []);
    return [
      issue.title,
      ...events.flatMap((event) => textsOf(event)),
      ...backgroundTexts(crash.background ?? {}),
      ...notes.flatMap((note) => parseNote(note, issue.shortId).record?.title ?? []),
      ...this.#showsValues ? events.flatMap((event) => dataValues(event, brief)) : []
    ];
  }
  get #showsValues() {
    return this.#parts.eventDetail === "values";
  }
};

// packages/fix/src/plan/shape-plan.ts
async function shapePlan({ repository, settings, secrets }, plan) {
  const { issues, groups, orphans, backLinks } = plan;
  if (plan.isShaped || issues.length + orphans.length === 0) return { ...plan, isShaped: true };
  const adopted = orphans.flatMap(({ entries }) => entries.map(({ issue }) => issue));
  const shaper = await Shaper.open(
    { repository, commit: plan.base.commit, secrets, eventDetail: settings.eventDetail },
    groups.flatMap((group) => group.issues),
    // With nothing to publish, a few titles in a report are not worth a search of every file.
    groups.length + orphans.length > 0 ? [...issues, ...adopted] : []
  );
  const withTitle = (item) => ({
    ...item,
    issue: shaper.issue(item.issue)
  });
  return {
    ...plan,
    isShaped: true,
    issues: issues.map((issue) => shaper.issue(issue)),
    groups: await Promise.all(groups.map((group) => shaper.group(group))),
    orphans: orphans.map((orphan) => ({
      ...orphan,
      entries: orphan.entries.map((held) => ({
        ...withTitle(held),
        verdict: hideInVerdict(shaper.hiddenIn(held.issue), held.verdict)
      }))
    })),
    backLinks: backLinks.map(withTitle)
  };
}

// packages/fix/src/plan/load-plan.ts
var PLAN_FILE = "plan.json";
async function readPlan(out) {
  const plan = await readStageFile(out, PLAN_FILE, PlanSchema);
  if (!plan) throw missingStageFile(out, PLAN_FILE, "plan");
  return plan;
}
async function loadPlan(context) {
  return shapePlan(context, await readPlan(context.out));
}

// packages/fix/src/status/totals-rows.ts
var MINUTE_MS = 6e4;
function totalsRows(totals) {
  const { held, recurred, unconfirmed, medianMergeMs, costPerMergedUsd } = totals;
  const nothingMerged = "nothing is merged";
  return Object.entries({
    Attempted: inFigures(totals.attempted),
    Proposed: amount(totals.proposed),
    Proved: inFigures(totals.proved),
    Merged: amount(totals.merged),
    Held: inFigures(held),
    Recurred: inFigures({ value: recurred, isPartial: held.isPartial }),
    "Events a day removed": withDoubt(totals.eventsPerDayRemoved, unconfirmed.eventsPerDay),
    "Users spared": withDoubt(totals.usersSpared, unconfirmed.users),
    "Median time to merge": medianMergeMs === null ? nothingMerged : timeSpan(medianMergeMs),
    Cost: inFigures(totals.costUsd, inDollars),
    "Cost for each merged fix": costPerMergedUsd ? inFigures(costPerMergedUsd, inDollars) : nothingMerged
  }).map(([figure, value]) => ({ figure, value }));
}
function inFigures({ value, isPartial }, write = amount) {
  if (value === null || isPartial && value === 0) return "unknown";
  return isPartial ? `at least ${write(value)}` : write(value);
}
function withDoubt(sum2, unconfirmed) {
  if (unconfirmed === 0) return inFigures(sum2);
  const part = unconfirmed === sum2.value ? "" : `${amount(unconfirmed)} `;
  return `${inFigures(sum2)} (${part}unconfirmed)`;
}
function amount(value) {
  return value.toLocaleString("en-US", { maximumFractionDigits: value < 10 ? 2 : 0 });
}
function inDollars(value) {
  return `$${value.toFixed(value > 0 && value < 0.01 ? 4 : 2)}`;
}
function timeSpan(ms) {
  const minutes = ms / MINUTE_MS;
  if (minutes < 1) return "under a minute";
  const hours = minutes / 60;
  const [count, unit] = hours < 1 ? [minutes, "minute"] : hours < 48 ? [hours, "hour"] : [hours / 24, "day"];
  const maximumFractionDigits = unit === "minute" ? 0 : 1;
  return count.toLocaleString("en-US", {
    style: "unit",
    unit,
    unitDisplay: "long",
    maximumFractionDigits
  });
}

// packages/fix/src/history/note-prose.ts
import { createHash as createHash2 } from "node:crypto";
var FRONT_MATTER = /^\uFEFF?\s*---\r?\n[^]*?\n---[ \t]*(?:\r?\n|$)/;
function splitNote(text) {
  const frontMatter = FRONT_MATTER.exec(text)?.[0] ?? "";
  return { frontMatter, prose: text.slice(frontMatter.length) };
}
function proseLines(text) {
  const { prose } = splitNote(text ?? "");
  return prose.split("\n").map((line) => line.trimEnd());
}
function proseDigest(text) {
  const prose = proseLines(text).join("\n").trim();
  return createHash2("sha256").update(prose).digest("hex").slice(0, 12);
}

// packages/fix/src/follow-up/branch/branch-state.ts
function isFix({ deltas }) {
  return deltas.length > 0;
}

// packages/fix/src/follow-up/branch/merge-touching.ts
var MAX_CHANGED_LINES = 2e3;
function mergeTouching(base, one, other) {
  const lines = linesOf2(base);
  const [ours, theirs] = [replacements(lines, linesOf2(one)), replacements(lines, linesOf2(other))];
  if (!ours || !theirs) return null;
  const parts = [];
  let last;
  for (const next of [...ours, ...theirs].sort((a, b) => a.start - b.start || a.end - b.end)) {
    if (last && (next.start < last.end || next.end === last.start)) return null;
    parts.push(lines.slice(last?.end ?? 0, next.start), next.lines);
    last = next;
  }
  const merged = [...parts, lines.slice(last?.end ?? 0)].flat();
  return merged.slice(0, -1).every((line) => line.endsWith("\n")) ? merged.join("") : null;
}
function linesOf2(text) {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}
function replacements(before, after) {
  const changes = diffArrays(before, after, { maxEditLength: MAX_CHANGED_LINES });
  if (!changes) return null;
  const found = [];
  let at = 0;
  for (const { added, removed, value } of changes) {
    const start = at;
    if (!added) at += value.length;
    if (!added && !removed) continue;
    const open = found.at(-1)?.end === start ? found.pop() : void 0;
    const lines = [...open?.lines ?? [], ...added ? value : []];
    found.push({ start: open?.start ?? start, end: at, lines });
  }
  return found;
}

// packages/fix/src/follow-up/branch/lay.ts
async function lay(repository, onto, { from, to }, { mayTouch }) {
  const merged = await repository.mergeTrees({ base: from, ours: onto, theirs: to });
  if (!mayTouch) return merged;
  const resolved = [];
  const conflicts = [];
  for (const path3 of merged.conflicts) {
    const versions = [from, onto, to].map((tree) => filesAsIn(repository, tree, [path3]));
    const change = mergeVersions((await Promise.all(versions)).flat());
    if (change) resolved.push(change);
    else conflicts.push(path3);
  }
  return { tree: await repository.write(merged.tree, resolved), conflicts };
}
async function filesAsIn(repository, tree, paths) {
  const deletions = [...new Set(paths)].map((path3) => ({ action: "delete", path: path3 }));
  const present = await repository.patch(await repository.write(tree, deletions), tree);
  const byPath = new Map(present.map((change) => [change.path, change]));
  return deletions.map((deletion) => byPath.get(deletion.path) ?? deletion);
}
async function pathsOf(repository, deltas) {
  const patches = await Promise.all(deltas.map(({ from, to }) => repository.patch(from, to)));
  return [...new Set(patches.flat().map(({ path: path3 }) => path3))];
}
function mergeVersions([base, ours, theirs]) {
  if (base?.action !== "write" || ours?.action !== "write" || theirs?.action !== "write")
    return null;
  if (base.kind === "link" || ours.kind !== base.kind || theirs.kind !== base.kind) return null;
  const textOf = ({ base64 }) => Buffer.from(base64, "base64").toString("latin1");
  const merged = mergeTouching(textOf(base), textOf(ours), textOf(theirs));
  if (merged === null || merged.includes("\0")) return null;
  return { ...ours, base64: Buffer.from(merged, "latin1").toString("base64") };
}

// packages/fix/src/follow-up/branch/peoples-text.ts
var HEADING = /^## (?:Findings|Proposed solution|Risks)$/;
var PRETTIER_MARK = /^<!-- prettier-ignore-(?:start|end) -->$/;
function peoplesTextOf(text, written) {
  const found = /* @__PURE__ */ new Map();
  let heading = "";
  let paragraph = [];
  let isFenced = false;
  for (const line of [...proseLines(text), null]) {
    if (line !== null && /^ {0,3}(?:```|~~~)/.test(line)) isFenced = !isFenced;
    const isProse = (one) => one !== "" && !HEADING.test(one) && !PRETTIER_MARK.test(one);
    if (line !== null && (isFenced || isProse(line))) {
      paragraph.push(line);
      continue;
    }
    if (paragraph.some((one) => one !== "" && written.has(one))) {
      const paragraphs = found.get(heading) ?? [];
      paragraphs.push(paragraph.join("\n"));
      found.set(heading, paragraphs);
    }
    paragraph = [];
    if (line !== null && HEADING.test(line)) heading = line;
  }
  return found;
}
function withPeoplesText(text, peoples) {
  const present = new Set(proseLines(text));
  let lines = text.split("\n");
  for (const [heading, paragraphs] of peoples) {
    const missing = paragraphs.filter((one) => !one.split("\n").every((it) => present.has(it)));
    if (missing.length === 0) continue;
    const start = lines.indexOf(heading);
    const isEnd = (line, at) => start >= 0 && at > start && (HEADING.test(line) || PRETTIER_MARK.test(line));
    const end = lines.findIndex(isEnd);
    const [above, below] = end < 0 ? [lines, []] : [lines.slice(0, end), lines.slice(end)];
    const parts = [above.join("\n").trimEnd(), start < 0 ? heading : "", ...missing];
    lines = [...parts.filter(Boolean).join("\n\n").split("\n"), "", ...below];
  }
  return lines.join("\n");
}
function withOldProse(fresh, old, path3) {
  const isSame = proseDigest(formatNote(parseNote(old, path3))) === proseDigest(fresh);
  return isSame ? `${splitNote(fresh).frontMatter}${splitNote(old).prose}` : fresh;
}

// packages/fix/src/follow-up/branch/read-branch.ts
import { isDeepStrictEqual } from "node:util";

// packages/fix/src/issues/note-verdict.ts
function noteVerdict(shortId, { record: record2, ...sections }) {
  const { output: verdict, success } = safeParse(VerdictSchema, {
    ...record2,
    shortId,
    analysis: { ...sections, risk: record2?.risk },
    challenge: record2?.proof?.challenge,
    patchFile: null
  });
  return success && hasNote(verdict) ? verdict : null;
}

// packages/fix/src/publish/commit-message.ts
var MAX_TITLE_LENGTH = 72;
function fixCommitMessage(results, subject) {
  const shortIds2 = results.map(({ issue }) => issue.shortId);
  const linked = results.flatMap(({ verdict }) => resolvesIssue(verdict) ? verdict.shortId : []);
  const title = commitText(oneLine(results[0]?.issue.title ?? "", MAX_TITLE_LENGTH));
  const paragraphs = [
    subject ? commitText(oneLine(subject, 200)) : `${fixPrefix(results)} ${shortIds2.join(" ")} ${title}`,
    ...new Set(results.map(({ verdict }) => commitText(verdict.reason))),
    linked.map((shortId) => `Fixes ${shortId}.`).join("\n")
  ];
  return withoutSentryLinks(withTrailers(paragraphs, shortIds2), linked);
}
function fixPrefix(results) {
  return results.some(({ issue }) => isFinding(issue)) ? "fix(scan):" : "fix(sentry):";
}
function noteCommitMessage({ issue, verdict }) {
  const paragraphs = [
    `docs(bugbot): ${issue.shortId} investigation notes`,
    commitText(verdict.reason)
  ];
  return withoutSentryLinks(withTrailers(paragraphs, [issue.shortId]));
}
function issuesNamedBy(message) {
  const trailers = message.trimEnd().split("\n\n").at(-1) ?? "";
  return trailers.match(/(?<=^Bugbot-Issue: )[A-Z0-9_-]+$/gm) ?? [];
}
function withTrailers(paragraphs, shortIds2) {
  const trailers = shortIds2.map((shortId) => `Bugbot-Issue: ${shortId}`).join("\n");
  return `${[...paragraphs, trailers].filter(Boolean).join("\n\n")}
`;
}

// packages/fix/src/follow-up/branch/read-branch.ts
var OWN_SUBJECT = /^(?:fix\((?:sentry|scan)\)|docs\(bugbot\)): [A-Z0-9_-]+ /;
function shortIdOfNote(path3) {
  return /^\.bugbot\/[^/]+\/([A-Z0-9_-]+)\.md$/.exec(path3)?.[1] ?? null;
}
async function readBranch(repository, { head, baseTip }) {
  const base = await repository.forkPoint(head, baseTip, null);
  if (!base) {
    throw new BugbotError(
      "provider",
      "The branch shares no commit with its base branch. If that was rewritten, rebase the branch by hand or close its pull request."
    );
  }
  const commits = await repository.log(baseTip, head, null);
  const reader = new BranchReader(repository);
  for (const commit of commits) await reader.read(commit);
  const notes = await reader.notesAt(head);
  const paths = [...notes.values()].map(({ path: path3 }) => path3);
  const peoplesCommits = commits.filter((commit) => !isOwnCommit(commit)).map(({ id }) => id);
  const isRewritable = peoplesCommits.length === 0 && commits.every(({ parents }) => parents.length === 1) && reader.entries.every(({ deltas }) => deltas.length <= 1) && reader.entries.filter(isFix).length === reader.codeCommits;
  return {
    head,
    headBase: base,
    baseTip,
    base,
    tree: await repository.write(head, await filesAsIn(repository, base, paths)),
    entries: reader.entries,
    notes,
    peoplesCommits,
    peoplesDeltas: reader.peoplesDeltas,
    peoplesMerges: commits.filter((commit) => commit.parents.length > 1 && !isOwnCommit(commit)),
    linked: [...new Set(commits.flatMap(({ message }) => linkedShortIds(message)))],
    steps: isRewritable ? null : [],
    edits: []
  };
}
function isOwnCommit(commit) {
  const trailers = commit.message.split("\n\n").at(-1) ?? "";
  return HOSTS.some((host) => host.isOwnCommit(commit)) && /^Bugbot-[A-Za-z]+: /m.test(trailers);
}
var BranchReader = class {
  entries = [];
  /** How many commits changed more than notes. */
  codeCommits = 0;
  peoplesDeltas = [];
  #repository;
  /** The last version of each note that had a record. */
  #notes = /* @__PURE__ */ new Map();
  /** By path. */
  #peoplesLines = /* @__PURE__ */ new Map();
  constructor(repository) {
    this.#repository = repository;
  }
  async read(commit) {
    const [parent, ...merged] = commit.parents;
    const isOwn2 = isOwnCommit(commit);
    if (parent && merged.length === 0) await this.#readChange(commit, parent, isOwn2);
    if (isOwn2) return;
    for (const { path: path3 } of this.#notes.values()) await this.#readPeoplesLines(commit, path3);
  }
  async notesAt(head) {
    const notes = [...this.#notes].map(async ([shortId, { path: path3, note: last }]) => {
      const text = await this.#repository.readText(head, path3);
      const now = text === null ? last : parseNote(text, path3);
      const note = noteVerdict(shortId, now) ? now : { ...now, record: last.record };
      const peoplesText = peoplesTextOf(text, this.#peoplesLines.get(path3) ?? /* @__PURE__ */ new Set());
      const verdict = noteVerdict(shortId, note);
      return [shortId, { path: path3, text, note, verdict, peoplesText }];
    });
    return new Map(await Promise.all(notes));
  }
  async #readChange({ id, message }, parent, isOwn2) {
    const patch = await this.#repository.patch(parent, id);
    const code = patch.filter(({ path: path3 }) => shortIdOfNote(path3) === null);
    if (code.length > 0) this.codeCommits++;
    const named2 = issuesNamedBy(message);
    const records = /* @__PURE__ */ new Map();
    for (const change of patch) {
      const { path: path3 } = change;
      const shortId = shortIdOfNote(path3);
      if (!shortId) continue;
      const note = parseNote(textAfter(change), path3);
      const before = parseNote(await this.#repository.readText(parent, path3) ?? "", path3);
      const isNew = note.record && !isDeepStrictEqual(note.record, before.record);
      const entry = this.entries.find(({ shortIds: shortIds2 }) => shortIds2.includes(shortId));
      if (entry && note.record?.date !== this.#notes.get(shortId)?.note.record?.date) {
        const isGone = !note.record || !named2.includes(shortId);
        if (isGone && (isOwn2 || await this.#undoes(entry, change.action, code))) {
          this.#forget([shortId]);
          continue;
        }
      }
      const isStarted = !entry && isNew && note.record?.date !== before.record?.date;
      if (!note.record || !(named2.includes(shortId) || isStarted)) continue;
      this.#notes.set(shortId, { path: path3, note });
      records.set(shortId, note.record);
    }
    const isFixed = (shortId) => this.#notes.get(shortId)?.note.record?.outcome === "fixed";
    const all = [.../* @__PURE__ */ new Set([...named2, ...records.keys()])].filter((one) => this.#notes.has(one));
    const [subject = ""] = message.split("\n", 1);
    const about = { message, subject: OWN_SUBJECT.test(subject) ? null : subject };
    const fixed = all.filter(isFixed);
    let withoutPeoples = parent;
    if (fixed.length > 0 && code.length > 0) {
      const parts = isOwn2 ? { patch: code, amended: [] } : await this.#ownPart(parent, code, [...records.values()]);
      const delta = { from: parent, to: await this.#repository.write(parent, parts.patch) };
      const untouched = parts.patch.filter(({ path: path3 }) => !parts.amended.includes(path3));
      withoutPeoples = parts.amended.length > 0 ? await this.#repository.write(parent, untouched) : delta.to;
      this.#addFix({ ...about, shortIds: fixed, deltas: [delta], amended: parts.amended });
    }
    if (!isOwn2 && code.length > 0) this.peoplesDeltas.push({ from: withoutPeoples, to: id });
    for (const shortId of all.filter((one) => !isFixed(one))) {
      this.#forget([shortId]);
      this.entries.push({ ...about, shortIds: [shortId], deltas: [], amended: [] });
    }
  }
  async #readPeoplesLines({ id, parents }, path3) {
    const versions = [id, ...parents].map((commit) => this.#repository.readText(commit, path3));
    const [after, ...before] = await Promise.all(versions);
    if (!after || before.includes(after)) return;
    if (parseNote(after, path3).record?.proseDigest === proseDigest(after)) return;
    const known = new Set(before.flatMap(proseLines));
    const written = this.#peoplesLines.get(path3) ?? /* @__PURE__ */ new Set();
    for (const line of proseLines(after)) if (!known.has(line)) written.add(line);
    this.#peoplesLines.set(path3, written);
  }
  /** Whether a person who removes a note takes its fix or deferral out with it. */
  async #undoes(entry, action, code) {
    if (!isFix(entry)) return action === "delete";
    const paths = await pathsOf(this.#repository, entry.deltas);
    return code.some(({ path: path3 }) => paths.includes(path3));
  }
  /** A note lists what its fix changed, so all else in an amended commit is the person's. */
  async #ownPart(parent, code, records) {
    const listed2 = records.flatMap(({ edits = [] }) => edits);
    if (records.length === 0 || records.some(({ edits }) => !edits)) {
      return { patch: code, amended: code.map(({ path: path3 }) => path3) };
    }
    const paths = /* @__PURE__ */ new Set([
      ...listed2.map(({ path: path3 }) => path3),
      ...records.flatMap(({ testFiles, addedLines: addedLines2 }) => [
        ...testFiles,
        ...Object.keys(addedLines2 ?? {})
      ])
    ]);
    const patch = code.filter(({ path: path3 }) => paths.has(path3));
    const repository = this.#repository;
    const found = await fixEdits(repository, parent, [], patch);
    const diffs = await repository.fileDiffs(parent, await repository.write(parent, patch));
    const known = found.filter((edit) => listed2.some((one) => isDeepStrictEqual(one, edit)));
    const amended = diffs.filter(
      ({ path: path3, hunks }) => known.filter((edit) => edit.path === path3).length < hunks.length
    );
    return { patch, amended: amended.map(({ path: path3 }) => path3) };
  }
  #addFix(added) {
    const isSame = (entry) => isFix(entry) && entry.shortIds.some((shortId) => added.shortIds.includes(shortId));
    const parts = [...this.entries.filter(isSame), added];
    const at = this.entries.findIndex(isSame);
    const fix = {
      ...parts[0] ?? added,
      shortIds: [...new Set(parts.flatMap(({ shortIds: shortIds2 }) => shortIds2))],
      deltas: parts.flatMap(({ deltas }) => deltas),
      amended: parts.flatMap(({ amended }) => amended)
    };
    this.#forget(fix.shortIds);
    this.entries.splice(at < 0 ? this.entries.length : at, 0, fix);
  }
  #forget(gone) {
    this.entries = this.entries.map((entry) => ({ ...entry, shortIds: entry.shortIds.filter((one) => !gone.includes(one)) })).filter(({ shortIds: shortIds2 }) => shortIds2.length > 0);
  }
};

// packages/fix/src/follow-up/branch/branch-commits.ts
async function branchCommits(repository, state, given) {
  const { head, base, notes, entries } = state;
  const isRewrite = state.steps === null;
  const parent = isRewrite ? base : head;
  const fresh = new Map(given.map((change) => [shortIdOfNote(change.path), change]));
  const pathOf2 = (shortId) => notes.get(shortId)?.path ?? fresh.get(shortId)?.path;
  const staying = entries.flatMap(({ shortIds: shortIds2 }) => shortIds2);
  const steps = state.steps ?? stepsOfRewrite(state);
  const unplaced = staying.filter(
    (one) => fresh.has(one) && !steps.some(({ shortIds: shortIds2 }) => shortIds2.includes(one))
  );
  const about = { subject: null, message: null, merged: null };
  const last = { ...about, kind: "note", shortIds: unplaced, tree: state.tree };
  const paths = [...notes.values()].map(({ path: path3 }) => path3);
  const standing = new Map(
    (isRewrite ? [] : await filesAsIn(repository, head, paths)).map((one) => [one.path, one])
  );
  const commits = [];
  let before = await repository.write(parent, []);
  for (const step of unplaced.length > 0 ? [...steps, last] : steps) {
    for (const shortId of step.shortIds) {
      const path3 = pathOf2(shortId);
      if (!path3) continue;
      const note = { shortId, path: path3, fresh: fresh.get(shortId), isDropped: step.kind === "drop" };
      standing.set(path3, await noteAfter(repository, state, note));
    }
    const tree = await repository.write(step.tree, [...standing.values()]);
    if (tree === before && step.kind === "note") continue;
    commits.push({ ...step, tree });
    before = tree;
  }
  return { parent, isRewrite, commits };
}
function stepsOfRewrite({ entries, base }) {
  let tree = base;
  return entries.map((entry) => {
    const { shortIds: shortIds2, subject, message, deltas } = entry;
    tree = deltas[0]?.to ?? tree;
    return { kind: isFix(entry) ? "fix" : "note", shortIds: shortIds2, subject, message, tree, merged: null };
  });
}
async function noteAfter(repository, { notes, base, headBase }, wanted) {
  const { shortId, path: path3, fresh, isDropped } = wanted;
  const old = notes.get(shortId);
  const [onBase, onOldBase] = await Promise.all([
    repository.readText(base, path3),
    repository.readText(headBase, path3)
  ]);
  const known = new Set(proseLines(onOldBase));
  const addedOnBase = new Set(proseLines(onBase).filter((line) => !known.has(line)));
  const kept = fresh ? withOldProse(textAfter(fresh), old?.text ?? "", path3) : old?.text;
  let text = (isDropped ? onBase : kept) ?? "";
  text = withPeoplesText(text, old?.peoplesText ?? /* @__PURE__ */ new Map());
  text = withPeoplesText(text, peoplesTextOf(onBase, addedOnBase));
  return text === "" ? { action: "delete", path: path3 } : writeText(path3, text);
}

// packages/fix/src/follow-up/branch/overwritten.ts
async function overwrittenFiles(repository, { peoplesDeltas, peoplesMerges }, change) {
  if (peoplesDeltas.length + peoplesMerges.length === 0) return [];
  const theirs = /* @__PURE__ */ new Set();
  for (const { from, to } of peoplesDeltas) {
    for (const { path: path3, hunks } of await repository.fileDiffs(from, to)) {
      for (const line of changedLines2(hunks, "+")) theirs.add(`${path3}\0${line}`);
    }
  }
  const overwritten = [];
  for (const { path: path3, hunks } of await repository.fileDiffs(change.from, change.to)) {
    const moved = new Set(changedLines2(hunks, "+"));
    const lost = changedLines2(hunks, "-").filter((line) => !moved.has(line));
    if (lost.length === 0) continue;
    const merged = await writtenInMerges(repository, peoplesMerges, path3);
    if (lost.some((line) => merged.has(line) || theirs.has(`${path3}\0${line}`)))
      overwritten.push(path3);
  }
  return overwritten;
}
async function writtenInMerges(repository, merges, path3) {
  const linesIn = async (commit) => (await repository.readText(commit, path3))?.split("\n").map((line) => line.trim()) ?? [];
  const written = /* @__PURE__ */ new Set();
  for (const { id, parents } of merges) {
    const known = new Set((await Promise.all(parents.map(linesIn))).flat());
    for (const line of await linesIn(id)) if (!known.has(line)) written.add(line);
  }
  return written;
}
function changedLines2(hunks, sign) {
  return hunks.flatMap(({ lines }) => lines).filter((line) => line.startsWith(sign) && /[\p{L}\d]/u.test(line)).map((line) => line.slice(1).trim());
}

// packages/fix/src/follow-up/branch/take-out.ts
async function takeOut(repository, { entries, base, tree, steps }, shortIds2) {
  const gone = entries.filter((entry) => entry.shortIds.some((one) => shortIds2.includes(one)));
  const kept = entries.filter((entry) => !gone.includes(entry));
  if (!gone.some(isFix)) return { tree, kept, gone, entangled: [] };
  if (steps === null) {
    const rest = await restack(repository, base, kept, { mayTouch: true });
    return { ...rest, gone: [...gone, ...rest.gone], entangled: [] };
  }
  const entangled = new Set(gone.flatMap(({ amended }) => amended));
  let undone = tree;
  for (const { from, to } of gone.flatMap(({ deltas }) => deltas).reverse()) {
    const laid = await lay(repository, undone, { from: to, to: from }, { mayTouch: true });
    undone = laid.tree;
    for (const path3 of laid.conflicts) entangled.add(path3);
  }
  const reset = await filesAsIn(repository, base, [...entangled]);
  return { tree: await repository.write(undone, reset), kept, gone, entangled: [...entangled] };
}
async function restack(repository, base, entries, options) {
  let tree = await repository.write(base, []);
  const kept = [];
  const gone = [];
  for (const entry of entries) {
    const [delta] = entry.deltas;
    const laid = delta && await lay(repository, tree, delta, options);
    if (!laid) kept.push(entry);
    else if (laid.conflicts.length > 0) gone.push(entry);
    else {
      kept.push({ ...entry, deltas: [{ from: tree, to: laid.tree }] });
      tree = laid.tree;
    }
  }
  return { tree, kept, gone };
}
async function issuesTouching(repository, entries, files) {
  const touching = entries.map(
    async ({ shortIds: shortIds2, deltas }) => (await pathsOf(repository, deltas)).some((path3) => files.includes(path3)) ? shortIds2 : []
  );
  return (await Promise.all(touching)).flat();
}

// packages/fix/src/follow-up/branch/pull-branch.ts
var PullBranch = class _PullBranch {
  #repository;
  #state;
  constructor(repository, state) {
    this.#repository = repository;
    this.#state = state;
  }
  /** The history of both commits must be there, down to the commit that they share. */
  static async read(repository, tips) {
    return new _PullBranch(repository, await readBranch(repository, tips));
  }
  /** The newest commit of the base branch that it holds. */
  get base() {
    return this.#state.base;
  }
  /** All its code, people's too, without the notes of its issues. */
  get tree() {
    return this.#state.tree;
  }
  /** In the order of their commits. */
  get fixes() {
    return this.#state.entries.filter(isFix);
  }
  get deferred() {
    return issuesOf(this.#state.entries.filter((entry) => !isFix(entry)));
  }
  /** Fixed or deferred. */
  get shortIds() {
    return issuesOf(this.#state.entries);
  }
  /** By short id, as they were read: also of an issue that has been taken out since. */
  get notes() {
    return this.#state.notes;
  }
  /** The ids of the commits that a person made, amended, rebased or merged. */
  get peoplesCommits() {
    return this.#state.peoplesCommits;
  }
  get hasPeoplesCommits() {
    return this.peoplesCommits.length > 0;
  }
  /** Whether it has no issue left. A person's commits may still be on it. */
  get isEmpty() {
    return this.#state.entries.length === 0;
  }
  /** The issues that are no longer fixed, but that a kept commit message resolves on a merge. */
  get stillResolved() {
    const { steps, linked, notes } = this.#state;
    const fixed = issuesOf(this.fixes);
    return steps ? linked.filter((one) => notes.has(one) && !fixed.includes(one)) : [];
  }
  /** What has been done to it since it was read. */
  get edits() {
    return this.#state.edits;
  }
  /** For a deferred or new issue, the patch is empty. */
  async lift(shortIds2) {
    const { tree: under, gone, entangled } = await takeOut(this.#repository, this.#state, shortIds2);
    const all = [.../* @__PURE__ */ new Set([...issuesOf(gone), ...shortIds2])];
    return {
      shortIds: all,
      under,
      patch: await this.#repository.patch(under, this.tree),
      entangled
    };
  }
  /** With `patch` in the place of the one that `lift` gives. A null subject keeps the old one. */
  async with(shortIds2, patch, subject) {
    const repository = this.#repository;
    const { entries, steps, base } = this.#state;
    const { tree: under, kept, gone } = await takeOut(repository, this.#state, shortIds2);
    const tree = await repository.write(under, patch);
    const edit = { kind: "with", shortIds: shortIds2, patch, subject };
    const old = gone.filter(isFix);
    const fix = {
      shortIds: [.../* @__PURE__ */ new Set([...issuesOf(old), ...shortIds2])],
      subject: subject ?? old[0]?.subject ?? null,
      message: null,
      deltas: [{ from: under, to: tree }],
      amended: []
    };
    const at = entries.findIndex((entry) => old.includes(entry));
    const inPlace = kept.toSpliced(at < 0 ? kept.findLastIndex(isFix) + 1 : at, 0, fix);
    if (steps) {
      const deltas = [...old.flatMap((one) => one.deltas), { from: this.tree, to: tree }];
      const whole = { ...fix, deltas, amended: old.flatMap(({ amended }) => amended) };
      const revised = inPlace.map((entry) => entry === fix ? whole : entry);
      return this.#next(edit, { tree, entries: revised }, [{ ...fix, kind: "fix", tree }]);
    }
    const laid = await restack(repository, base, inPlace, { mayTouch: true });
    const fits = laid.gone.length === 0 && laid.tree === tree;
    return this.#next(edit, { tree, entries: fits ? laid.kept : [...kept, fix] });
  }
  /** The files in which `tree` lacks a line that a person may have written, and that the branch has. */
  overwrittenBy(tree) {
    const change = { from: this.tree, to: tree };
    return overwrittenFiles(this.#repository, this.#state, change);
  }
  /**
   * A note that a person deleted stays so while its last version still describes the fix. The
   * description is written from that version.
   */
  leavesNoteDeleted(verdict) {
    const { shortId } = verdict;
    const old = this.notes.get(shortId);
    if (old?.text !== null || old.verdict?.outcome !== "fixed" || verdict.outcome !== "fixed")
      return false;
    const isChanged = this.#state.steps?.some(({ shortIds: shortIds2 }) => shortIds2.includes(shortId));
    return !isChanged && old.verdict.proof.evidence === verdict.proof.evidence;
  }
  /** With a note for an issue that it does not fix, or with that note written anew. */
  withDeferral(shortId) {
    if (this.deferred.includes(shortId)) return this.#next({ kind: "deferral", shortId }, {});
    if (this.shortIds.includes(shortId)) return this;
    const entry = { shortIds: [shortId], subject: null, message: null, deltas: [], amended: [] };
    return this.#next({ kind: "deferral", shortId }, { entries: [...this.#state.entries, entry] });
  }
  /** Without all the issues that `lift` names. */
  async without(shortIds2) {
    const { tree, kept, gone, entangled } = await takeOut(this.#repository, this.#state, shortIds2);
    if (entangled.length > 0) return { blockedBy: entangled };
    if (gone.length === 0) return this;
    const step = { kind: "drop", shortIds: issuesOf(gone), tree };
    return this.#next({ kind: "without", shortIds: shortIds2 }, { tree, entries: kept }, [step]);
  }
  /** On the tip of the base branch, without the fixes that conflict with it. */
  async rebased() {
    const base = this.#state.baseTip;
    if (base === this.base) return this;
    const repository = this.#repository;
    const edit = { kind: "rebased" };
    const asGitDoes = { mayTouch: false };
    if (!this.#state.steps) {
      const { tree: tree2, kept } = await restack(repository, base, this.#state.entries, asGitDoes);
      return this.#next(edit, { base, tree: tree2, entries: kept });
    }
    const merge = (to) => lay(repository, base, { from: this.base, to }, asGitDoes);
    const { conflicts } = await merge(this.tree);
    const shortIds2 = await issuesTouching(repository, this.#state.entries, conflicts);
    const rest = await takeOut(repository, this.#state, shortIds2);
    if (rest.entangled.length > 0) return { blockedBy: rest.entangled };
    const { tree, conflicts: blockedBy } = await merge(rest.tree);
    if (blockedBy.length > 0) return { blockedBy };
    return this.#next(edit, { base, tree, entries: rest.kept }, [
      ...shortIds2.length > 0 ? [{ kind: "drop", shortIds: shortIds2, tree: rest.tree }] : [],
      { kind: "merge", shortIds: [], tree, merged: base }
    ]);
  }
  /** Does again what another stage did. Throws where `check` refuses a patch, or an edit does not fit. */
  async replay([edit, ...later], check) {
    if (!edit) return this;
    const next = await this.#redo(edit, check);
    if (next instanceof _PullBranch) return next.replay(later, check);
    const files = next.blockedBy.join(", ");
    throw new BugbotError("provider", `The revision would undo a person's changes in ${files}.`);
  }
  /** The commits that make it. An issue with none of `notes` keeps the note that it has. */
  commits(notes) {
    return branchCommits(this.#repository, this.#state, notes);
  }
  async #redo(edit, check) {
    if (edit.kind === "rebased") return this.rebased();
    if (edit.kind === "without") return this.without(edit.shortIds);
    if (edit.kind === "deferral") return this.withDeferral(edit.shortId);
    const { under, shortIds: shortIds2 } = await this.lift(edit.shortIds);
    const refusal2 = await check(under, edit.patch, shortIds2);
    if (refusal2) throw new BugbotError("provider", refusal2);
    return this.with(edit.shortIds, edit.patch, edit.subject);
  }
  #next(edit, changed, added = []) {
    const { steps, edits } = this.#state;
    const more = added.map((step) => ({ subject: null, message: null, merged: null, ...step }));
    return new _PullBranch(this.#repository, {
      ...this.#state,
      ...changed,
      steps: steps && [...steps, ...more],
      edits: [...edits, edit]
    });
  }
};
function issuesOf(entries) {
  return entries.flatMap(({ shortIds: shortIds2 }) => shortIds2);
}

// packages/fix/src/history/identities.ts
var NOTE = /^\.bugbot\/[^/]+\/([A-Z0-9_-]+)\.md$/;
var Identities = class _Identities {
  constructor(mentions, notes, currentIds) {
    this.mentions = mentions;
    this.notes = notes;
    this.currentIds = currentIds;
  }
  mentions;
  notes;
  currentIds;
  /** The source is not asked about notes from before `since`, whose number only grows. */
  static async read(repository, parts, since) {
    const { pullRequests, source, base } = parts;
    const read = async (path3) => {
      const text = await repository.readText(base, path3) ?? "";
      const { id, url: url2, date } = peekNote(text);
      const shortId = NOTE.exec(path3)?.[1] ?? "";
      return { path: path3, text, shortId, id: id ?? idInUrl(url2 ?? ""), date: date ?? "" };
    };
    const paths = (await repository.files(base)).filter((path3) => NOTE.test(path3));
    const notes = await Promise.all(paths.map(read));
    const references = [
      ...pullRequests.mentions,
      ...notes.filter(({ date }) => new Date(date) >= since)
    ].filter((name) => !isFinding(name) && !/^EVENT-[0-9A-F]{8}$/i.test(name.shortId)).map(referenceOf);
    const currentIds = await source.currentIds?.([...new Set(references)]);
    notes.sort((a, b) => b.date.localeCompare(a.date));
    return new _Identities(pullRequests.mentions, notes, currentIds);
  }
  /** The most recently closed or opened first. */
  mentionsOf(issue) {
    return this.mentions.filter((mention) => this.#isAbout(mention, issue));
  }
  /** The newest on the base branch. */
  noteOf(issue) {
    return this.notes.find((note) => this.#isAbout(note, issue));
  }
  #isAbout(name, { id, shortId }) {
    const current = this.currentIds?.get(referenceOf(name));
    if (current && id) return current === id;
    return name.shortId === shortId || id !== null && name.id === id;
  }
};
function referenceOf({ id, shortId }) {
  return id ?? shortId;
}

// packages/fix/src/follow-up/answer-marker.ts
var AnsweredTaskSchema = object({
  id: TaskIdSchema,
  kind: ActionKindSchema,
  outcome: ActionOutcomeSchema
});
var AnswerMarkerSchema = pipe(
  string(),
  parseJson(),
  object({ version: literal(1), tasks: array(AnsweredTaskSchema) })
);
function formatAnswerMarker(answered) {
  const tasks = answered.map((task) => parse(AnsweredTaskSchema, task));
  return `<!-- bugbot-answer ${JSON.stringify({ version: 1, tasks })} -->`;
}
function readAnswerMarker(text) {
  const json = /^<!-- bugbot-answer (\{.*\}) -->/.exec(text)?.[1];
  const marker = safeParse(AnswerMarkerSchema, json);
  return marker.success ? marker.output.tasks : [];
}

// packages/fix/src/issues/crash-files.ts
import { createHash as createHash3 } from "node:crypto";
var MAX_FILES = 5;
function crashFiles(event) {
  const innermostFirst = event.exceptions.flatMap(({ frames }) => frames).reverse();
  return [...new Set(innermostFirst.flatMap(({ path: path3 }) => path3 ?? []))].slice(0, MAX_FILES);
}
async function digestFiles(repository, commit, paths) {
  const blobOf = await repository.blobIds(commit);
  const digest = async (path3) => {
    const text = await repository.readText(commit, path3) ?? blobOf(path3) ?? "";
    return [path3, createHash3("sha256").update(text).digest("hex").slice(0, 12)];
  };
  return Object.fromEntries(await Promise.all(paths.map(digest)));
}

// packages/fix/src/plan/memory.ts
var RATE_GROWTH = 10;
var TIMEOUT_PENALTY_MS = 7 * DAY_MS2;
var NOTHING = { wait: null, past: () => Promise.resolve(null) };
var Memory = class {
  #context;
  #parts;
  #identities;
  constructor(context, parts, identities) {
    this.#context = context;
    this.#parts = parts;
    this.#identities = identities;
  }
  timedOutLately(issue) {
    const [last] = this.#identities.mentionsOf(issue);
    const age = last && this.#context.now().getTime() - Date.parse(last.pull.createdAt);
    return last?.outcome === "timeout" && Number(age) < TIMEOUT_PENALTY_MS;
  }
  async recall(issue) {
    const note = this.#identities.noteOf(issue);
    const record2 = note ? parseNote(note.text, note.path).record : null;
    const moved = note && note.path !== notePath(issue) ? note.text : null;
    const closed = this.#identities.mentionsOf(issue).find(({ outcome }) => outcome !== "timeout");
    const isOutdated = record2 && closed && closed.pull.run !== record2.date ? Date.parse(record2.date) > lastChange(closed.pull) : false;
    const last = isOutdated ? void 0 : closed;
    if (last?.pull.state === "declined") return this.#declined(issue, last);
    const since = last ? lastChange(last.pull) : Date.parse(record2?.date ?? "");
    if (Number.isNaN(since)) return NOTHING;
    if ((last ?? record2)?.outcome === "fixed") {
      const { history, base } = this.#parts;
      const fix = new MergedFix(
        { history, code: { repository: this.#context.repository, base } },
        {
          shortId: (last ?? note ?? issue).shortId,
          project: issue.project,
          run: last ? last.pull.run : record2?.date ?? null,
          pull: last?.pull
        }
      );
      return await fix.isTakenOut() ? this.#takenOut(fix, since, last?.pull) : this.#fixed(issue, fix, since, moved);
    }
    const wait = record2 && await this.#deferral(issue, since, record2);
    const past = moved === null ? null : { kind: "deferred", note: moved, remarks: [] };
    return { wait, past: () => Promise.resolve(past) };
  }
  #declined(issue, { pull, shortId, isDropped }) {
    const { history } = this.#parts;
    const until = this.#waitsUntil(lastChange(pull));
    const cause = isDropped ? `It was dropped from pull request ${pull.number}` : `Pull request ${pull.number} was closed unmerged`;
    const reason = `${cause}. It is left alone until ${until}.`;
    const readNote2 = async () => {
      for (const path3 of notePaths(shortId, issue.project)) {
        const text = await history?.readFile(pull.headCommit, path3);
        if (text) return text;
      }
      return null;
    };
    return {
      wait: until ? { cause: "declined", reason } : null,
      past: async () => ({
        kind: isDropped ? "taken-out" : "declined",
        note: await readNote2(),
        remarks: await this.#remarks(pull)
      })
    };
  }
  async #takenOut(fix, mergedAt, pull) {
    const until = this.#waitsUntil(Math.max(mergedAt, await fix.revertedAt() ?? 0));
    const reason = `Its fix was taken out or reverted. It is left alone until ${until}.`;
    return {
      wait: until ? { cause: "declined", reason } : null,
      past: async () => ({
        kind: "taken-out",
        note: await fix.noteText(),
        remarks: await this.#remarks(pull)
      })
    };
  }
  async #deferral(issue, since, record2) {
    const { repository, settings } = this.#context;
    const until = this.#waitsUntil(since);
    const digests = await digestFiles(repository, this.#parts.base, Object.keys(record2.files));
    const hasChanged = Object.entries(record2.files).some(([file, was]) => digests[file] !== was);
    const rateThen = Math.max(record2.events ?? NaN, 1) / milliseconds(record2.period ?? "");
    const hasGrown = (issue.events ?? 0) / milliseconds(settings.period) >= RATE_GROWTH * rateThen;
    if (!until || hasChanged || hasGrown) return null;
    const reason = `Its note defers it until ${until}, or until its files change or its rate grows tenfold.`;
    return { cause: "deferred-earlier", reason };
  }
  async #fixed(issue, fix, mergedAt, note) {
    const { source } = this.#parts;
    const { hasRecurred, unmappedAt } = await sinceMerge(source, issue, fix, new Date(mergedAt));
    if (hasRecurred || (unmappedAt ?? 0) > mergedAt + this.#revisitMs) {
      const kind = hasRecurred ? "recurred" : "still-firing";
      return { wait: null, past: () => Promise.resolve({ kind, note, remarks: [] }) };
    }
    const reason = unmappedAt === null ? "Its fix is merged, and no event has come from a release with it." : "Its fix is merged. Events come from a release that maps to no commit, so it waits for revisit-after.";
    return { ...NOTHING, wait: { cause: "awaiting-deploy", reason } };
  }
  async #remarks(pull) {
    const remarks = (pull && await this.#parts.history?.maintainerRemarks(pull.number)) ?? [];
    return remarks.filter(({ text }) => readAnswerMarker(text).length === 0);
  }
  /** The day on which `revisit-after` ends, or null if it has. */
  #waitsUntil(since) {
    const end = new Date(since + this.#revisitMs);
    return end > this.#context.now() ? end.toISOString().slice(0, 10) : null;
  }
  get #revisitMs() {
    return this.#context.settings.revisitAfterMs;
  }
};

// packages/fix/src/plan/open-pull-limit.ts
var OpenPullLimit = class {
  #max;
  #open;
  #pullsPerIssue;
  #planned = 0;
  constructor(settings, open, publish) {
    this.#max = settings.namedByPerson ? Infinity : settings.maxOpenPrs ?? Infinity;
    this.#open = open;
    this.#pullsPerIssue = publish === "pr-per-fix" ? 1 : 0;
  }
  /** Counts the issue, or gives the verdict that it has to wait. */
  admit({ shortId }) {
    if (this.#open + this.#planned < this.#max) {
      this.#planned += this.#pullsPerIssue;
      return null;
    }
    const planned = this.#planned > 0 ? `, this run may open ${this.#planned} more` : "";
    const reason = `bugbot has ${this.#open} open pull request(s)${planned}, and max-open-prs is ${this.#max}. Merge or close one, raise max-open-prs, or name the issue.`;
    return { shortId, outcome: "skipped", cause: "max-open-prs", reason };
  }
};

// packages/fix/src/history/remarks.ts
var MAX_EARLIER_REMARKS = 6;
var MAX_EARLIER_LENGTH = 400;
function earlierRemarks({ earlierNote, past }) {
  const noted = [earlierNote, past?.note].flatMap(
    (text) => text ? parseNote(text, "of an earlier attempt").record?.remarks ?? [] : []
  );
  return condensed([...noted, ...past?.remarks ?? []]);
}
function condensed(remarks) {
  const short = remarks.map(({ author, text }) => ({
    author,
    text: truncate(text.replace(/^\/bugbot\s+/i, ""), MAX_EARLIER_LENGTH)
  }));
  const distinct = new Map(short.map((remark) => [JSON.stringify(remark), remark]));
  return [...distinct.values()].slice(-MAX_EARLIER_REMARKS);
}

// packages/fix/src/plan/brief/stack-lines.ts
var MAX_LINES = 3;
function stackLines({ exceptions }) {
  const lines = /* @__PURE__ */ new Map();
  for (const { path: path3, line, source } of exceptions.flatMap(({ frames }) => frames).reverse()) {
    if (path3 === null || line === null || lines.has(`${path3}:${line}`)) continue;
    const code = source.find((one) => one.line === line)?.text.trim() ?? "";
    lines.set(`${path3}:${line}`, { path: path3, line, code: code === "" ? null : code });
  }
  return [...lines.values()].slice(0, MAX_LINES);
}
function numberIn(text, { line, code }) {
  const lines = text?.split("\n") ?? [];
  if (code === null) return lines[line - 1] === void 0 ? null : line;
  const [start = ""] = code.split(/ ?\{snip\}|…|\[[a-z -]{2,20}\]/, 1);
  const here = lines[line - 1]?.trim();
  if (here === code || start !== code && start !== "" && here?.startsWith(start)) return line;
  const same = lines.flatMap((one, index) => one.trim() === code ? index + 1 : []);
  return same.sort((one, other) => Math.abs(one - line) - Math.abs(other - line))[0] ?? null;
}

// packages/fix/src/plan/brief/what-changed.ts
var MAX_IN_RELEASE = 20;
var MAX_SUSPECTS = 5;
var MAX_SUBJECT_LENGTH = 100;
var MAX_VERSION_LENGTH = 80;
async function whatChanged(leads, { issue, event }, secrets) {
  const { history, releases } = leads;
  const files = crashFiles(event);
  const [inRelease, suspected, blamed] = await Promise.all([
    releases ? history.touching(releases.previous.commit, releases.first.commit, files, MAX_IN_RELEASE) : [],
    Promise.all(leads.suspects.slice(0, MAX_SUSPECTS).map((hash) => history.change(hash))),
    Promise.all(stackLines(event).map((place) => blame(leads, place)))
  ]);
  const suspects = suspected.filter((commit) => commit !== null);
  const writers = blamed.filter((one) => one !== null);
  const named2 = [...suspects, ...inRelease];
  const found = named2.length > 0 ? named2 : writers.map(({ commit }) => commit);
  if (found.length === 0) return void 0;
  const describe2 = async ({ id, author, message }) => {
    const isInFirstRelease = inRelease.some((commit) => commit.id === id);
    return {
      commit: id,
      date: author.date.toISOString().slice(0, 10),
      subject: await safeLine(message.split("\n", 1).join(), secrets, MAX_SUBJECT_LENGTH),
      isInFirstRelease,
      isSuspect: suspects.some((commit) => commit.id === id),
      wrote: writers.find(({ commit }) => commit.id === id)?.place ?? null,
      isLater: !isInFirstRelease && author.date > new Date(issue.firstSeen ?? NaN)
    };
  };
  const distinct = new Map(found.map((commit) => [commit.id, commit]));
  const commits = await Promise.all([...distinct.values()].map(describe2));
  const name = ({ version }) => safeLine(version, secrets, MAX_VERSION_LENGTH);
  return {
    releases: releases && inRelease.length > 0 ? { first: await name(releases.first), previous: await name(releases.previous) } : null,
    commits: commits.sort((one, other) => weight(other) - weight(one))
  };
}
function likelyCause(changes) {
  return changes?.commits.find(({ isLater }) => !isLater);
}
function weight({ isLater, isInFirstRelease, isSuspect, wrote }) {
  const signs = [!isLater, isInFirstRelease, isSuspect, wrote !== null];
  return signs.reduce((sum2, holds) => sum2 * 2 + Number(holds), 0);
}
async function blame({ history, released, base }, place) {
  for (const at of /* @__PURE__ */ new Set([released ?? base, base])) {
    if (released !== null && at !== released && place.code === null) break;
    const line = numberIn(await history.readText(at, place.path), place);
    const commit = line === null ? null : await history.blame(at, place.path, line);
    if (commit) return { commit, place: `${place.path}:${place.line}` };
  }
  return null;
}

// packages/fix/src/issues/issue-result.ts
function issueResults(plan, later) {
  const verdicts = new Map([...later, ...plan.verdicts].map((one) => [one.shortId, one]));
  const briefed = plan.groups.flatMap(({ issues }) => issues);
  const briefOf = new Map(briefed.map((one) => [one.issue.shortId, one]));
  return plan.issues.flatMap((issue) => {
    const verdict = verdicts.get(issue.shortId);
    const brief = briefOf.get(issue.shortId);
    const known = {
      guess: likelyCause(brief?.background?.changes),
      event: brief?.event ?? null,
      remarks: brief && earlierRemarks(brief)
    };
    return verdict ? [{ issue, ...known, verdict }] : [];
  });
}
function isNoted(result) {
  return isFinding(result.issue) ? result.verdict.outcome === "fixed" : hasNote(result.verdict);
}

// packages/fix/src/publish/recheck.ts
async function recheck(history, plan, verdicts, { mayRepeat }) {
  if (!verdicts.some(hasNote)) return verdicts;
  const pullRequests = await PullRequestHistory.read(history, new Date(plan.startedAt));
  const isOwn2 = ({ run }) => run === plan.startedAt;
  const rechecked = issueResults(plan, verdicts).map(async ({ issue, verdict }) => {
    const pulls = pullRequestsFor(pullRequests, issue);
    const isRepeat = mayRepeat && pulls.some((pull) => isOwn2(pull) && pull.state === "open");
    if (!hasNote(verdict) || isRepeat) return verdict;
    const earlier = pulls.find(
      (pull) => pull.state === "open" || isOwn2(pull) || hasChangedSince(plan.startedAt, pull)
    );
    const taken = earlier ?? await pullRequests.people.fixing(issue);
    return taken ? inPullRequest(verdict.shortId, taken) : verdict;
  });
  return Promise.all(rechecked);
}
function pullRequestsFor(pullRequests, issue) {
  return pullRequests.about(issue).filter(({ outcome }) => outcome !== "timeout").map(({ pull }) => pull).sort((a, b) => a.number - b.number);
}
function hasChangedSince(time, pull) {
  return lastChange(pull) > Math.floor(Date.parse(time) / 1e3) * 1e3;
}

// packages/fix/src/plan/orphans.ts
var BATCH_TIME = /^batch-(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)/;
var Orphans = class {
  #parts;
  #branches;
  #commitsOf = memoize((branch) => this.#readCommits(branch));
  constructor(parts) {
    this.#parts = parts;
  }
  /** The whole branch, with every issue on it. */
  async holding({ shortId }) {
    const { history, pullRequests } = this.#parts;
    for (const branch of await (this.#branches ??= history.branches(BRANCH_PREFIX))) {
      if (!this.#mayHold(branch.name, shortId)) continue;
      if (pullRequests.mentions.some(({ pull }) => pull.headCommit === branch.commit)) continue;
      const commits = await this.#commitsOf(branch);
      if (!commits.has(shortId)) continue;
      const named2 = [...commits];
      const read = named2.map(([one, { id }]) => this.#readIssue(branch.commit, one, id));
      const issues = (await Promise.all(read)).flat();
      const messages = named2.map(([, { message }]) => message);
      if (!this.#mayAdopt(issues, messages)) continue;
      const run = issues.find(({ issue }) => issue.shortId === shortId)?.run;
      const isOneFix = new Set(messages).size === 1 && issues.every(({ verdict }) => verdict.outcome === "fixed");
      const subject = isOneFix ? messages[0]?.split("\n", 1).join() : void 0;
      const impact = impactsOf(issues.map(({ issue, period, run: at }) => ({ issue, period, at })));
      if (run) return { branch: branch.name, run, subject, entries: issues, impact };
    }
    return null;
  }
  #mayAdopt(issues, messages) {
    const linked = new Set(messages.flatMap((message) => linkedShortIds(message)));
    const isTaken = (issue) => pullRequestsFor(this.#parts.pullRequests, issue).some(({ state }) => state === "open");
    return issues.every(
      ({ issue, verdict, run }) => (
        // Another run's commit was merged once, and has been taken off the base branch since.
        run === issues[0]?.run && !isTaken(issue) && (resolvesIssue(verdict) || !linked.has(verdict.shortId))
      )
    );
  }
  #mayHold(branch, shortId) {
    const name = branch.slice(BRANCH_PREFIX.length);
    if (!BATCH_TIME.test(name)) return [name, name.slice(0, -8)].includes(shortId);
    const time = name.slice(0, 21).replace(BATCH_TIME, "$1-$2-$3T$4:$5:$6Z");
    return new Date(time) >= this.#parts.since;
  }
  /**
   * Each issue's commit. Empty where the branch has had a pull request after all, or would bring
   * back commits that were taken off the base branch: those lie under bugbot's own.
   */
  async #readCommits({ name, commit }) {
    const { history, base } = this.#parts;
    const isRelated = await history.mergeBase(base, commit) !== null;
    const commits = isRelated ? await history.commitsAhead(base, commit) : [];
    const isOwn2 = ({ message }) => issuesNamedBy(message).length > 0;
    const own = commits.slice(0, commits.findLastIndex(isOwn2) + 1);
    const named2 = own.flatMap(
      (ahead) => issuesNamedBy(ahead.message).map((one) => [one, ahead])
    );
    const isOneRuns = own.every(isOwn2) && new Map(named2).size === named2.length;
    const ids2 = commits.map(({ id }) => id);
    return new Map(isOneRuns && !await history.hasPullRequest(name, ids2) ? named2 : []);
  }
  async #readIssue(tip, shortId, commit) {
    const { history, source } = this.#parts;
    const issue = await source.find?.(shortId);
    const note = issue && await readNote((file) => history.readFile(tip, file), issue);
    if (!issue || !note?.record) return [];
    const { record: record2 } = note;
    const verdict = noteVerdict(shortId, note);
    if (!verdict) return [];
    const counted2 = { ...issue, events: record2.events, users: null };
    return [{ issue: counted2, verdict, commit, run: record2.date, period: record2.period }];
  }
};

// packages/fix/src/history/notes-pull.ts
function notesPullOf({ open, mentions }, baseBranch) {
  const withFixes = new Set(
    mentions.flatMap(({ outcome, pull }) => outcome === "fixed" ? pull : [])
  );
  return open.find(
    (pull) => pull.run !== null && pull.baseBranch === baseBranch && pull.branch.includes("/batch-") && !withFixes.has(pull)
  );
}

// packages/fix/src/plan/unlisted-notes.ts
function unlistedNotes(history, pullRequests, base) {
  const pull = notesPullOf(pullRequests, base.branch);
  const listed2 = pullRequests.mentions.filter((one) => one.pull.number === pull?.number);
  let commits;
  return async (shortId) => {
    const isListed = listed2.some((one) => one.shortId === shortId && one.outcome !== "timeout");
    if (!pull || isListed) return null;
    commits ??= history.commitsAhead(base.commit, pull.headCommit);
    return (await commits).some(({ message }) => issuesNamedBy(message).includes(shortId)) ? pull : null;
  };
}

// packages/fix/src/plan/select-issues.ts
var REPAIR_MS = 7 * DAY_MS2;
async function selectIssues(context, parts) {
  const { settings } = context;
  const { history, source, pullRequests } = parts;
  const now = context.now().getTime();
  const remembered = new Date(now - Math.max(STATUS_PERIOD_MS, settings.revisitAfterMs));
  const identities = await Identities.read(context.repository, parts, remembered);
  const memory = new Memory(context, parts, identities);
  const since = new Date(now - settings.revisitAfterMs);
  const orphans = history && new Orphans({ ...parts, history, since });
  const selection = { issues: [], orphans: [], backLinks: [], inEarlierPulls: [] };
  const base = { commit: parts.base, branch: parts.baseBranch };
  const unlistedIn = history && parts.mayGoBack ? unlistedNotes(history, pullRequests, base) : null;
  const linkBack = (issue, { number: number2, url: url2 }, isFix2) => selection.backLinks.push({ issue, isFix: isFix2, pullRequest: { number: number2, url: url2 } });
  const seen = /* @__PURE__ */ new Set();
  const limit = new OpenPullLimit(settings, pullRequests.open.length, parts.publish);
  let taken = 0;
  const consider = async (issue) => {
    const { shortId } = issue;
    const open = identities.mentionsOf(issue).find((m) => m.pull.state === "open" && m.outcome !== "timeout");
    if (open) {
      const { pull, outcome } = open;
      const isRetried = settings.namedByPerson && parts.mayGoBack && pull.run !== null;
      if (isRetried) {
        selection.issues.push({ issue, isRetried });
        selection.inEarlierPulls.push({
          shortId,
          notedAs: open.shortId,
          number: pull.number,
          isRetried
        });
      } else selection.issues.push({ issue, verdict: inPullRequest(shortId, pull) });
      const isRecent = pull.run !== null && now - Date.parse(pull.createdAt) <= REPAIR_MS;
      if (isRecent) linkBack(issue, pull, outcome === "fixed");
      return;
    }
    const theirs = await pullRequests.people.fixing(issue);
    if (theirs) {
      selection.issues.push({ issue, verdict: inPullRequest(shortId, theirs) });
      return;
    }
    const { wait, past } = await memory.recall(issue);
    if (wait && !settings.namedByPerson) {
      selection.issues.push({ issue, verdict: { shortId, outcome: "skipped", ...wait } });
      return;
    }
    const notesPull = await unlistedIn?.(shortId);
    if (notesPull) {
      const { number: number2 } = notesPull;
      selection.issues.push({ issue, verdict: inPullRequest(shortId, notesPull) });
      selection.inEarlierPulls.push({ shortId, notedAs: shortId, number: number2, isRetried: false });
      linkBack(issue, notesPull, false);
      return;
    }
    const orphan = await orphans?.holding(issue);
    const refusal2 = limit.admit(issue);
    if (orphan) selection.orphans.push(orphan);
    else selection.issues.push(refusal2 ? { issue, verdict: refusal2 } : { issue, past });
    for (const held of orphan?.entries ?? []) seen.add(held.issue.shortId);
    taken += orphan?.entries.length ?? 1;
  };
  const isLate = (issue) => !settings.namedByPerson && memory.timedOutLately(issue);
  for await (const issue of lateOnesLast(source.issues(), isLate)) {
    if (seen.has(issue.shortId)) continue;
    seen.add(issue.shortId);
    try {
      await consider(issue);
    } catch (error) {
      selection.issues.push({ issue, verdict: await sourceFailure(context, issue, error) });
    }
    if (taken >= settings.maxIssues && !settings.namedByPerson) break;
  }
  return selection;
}
async function sourceFailure({ signal, secrets }, { shortId }, error) {
  if (signal.aborted || endsTheRun(error)) throw error;
  const reason = await safeLine(messageOf(error), secrets);
  return { shortId, outcome: "failed", cause: "source", reason };
}
async function* lateOnesLast(issues, isLate) {
  const late = [];
  for await (const issue of issues) {
    if (isLate(issue)) late.push(issue);
    else yield issue;
  }
  yield* late;
}

// packages/fix/src/safeguards/policy-refusal.ts
var MAX_LINES_NAMED = 10;
async function policyRefusal({ repository, settings, secrets, refusedWords }, tree, patch) {
  const readBefore = (path3) => repository.readText(tree, path3);
  const violations = await policyViolations(patch, readBefore, { ...settings, secrets });
  if (violations.length === 0 && refusedWords) {
    const copied = patch.map((change) => copiedValues(change, readBefore, refusedWords));
    violations.push(...(await Promise.all(copied)).flat());
  }
  return violations.length > 0 ? `The patch policy refuses it: ${violations.join("\n")}` : null;
}
async function copiedValues(change, readBefore, words) {
  if (change.action !== "write") return [];
  const before = await readBefore(change.path);
  const old = new Set(before?.split(/\r?\n/));
  const lines = textAfter(change).split(/\r?\n/).flatMap((line, index) => !old.has(line) && words.areInCode(line) ? index + 1 : []);
  const places = [
    ...before === null && words.hide(change.path) !== change.path ? ["in its name"] : [],
    ...lines.slice(0, MAX_LINES_NAMED).map((line) => `on line ${line}`)
  ];
  if (places.length === 0) return [];
  return [
    `${oneLine(change.path, 200)} holds a value from the production event ${places.join(", ")}. Use a made-up value of the same form.`
  ];
}

// packages/fix/src/safeguards/refused-patch.ts
var MAX_DIFF_LENGTH = 3e4;
async function refusedPatch(context, tree, { diff }) {
  const { repository } = context;
  const after = diff && isShort(diff) ? await repository.apply(tree, diff) : null;
  const patch = after && await repository.patch(tree, after).catch(() => null);
  if (!patch || patch.length === 0) return null;
  return await policyRefusal(context, tree, patch) ? null : patch;
}
async function withCheckedPatch(context, tree, verdict) {
  if (verdict.outcome !== "deferred" || !verdict.refused) return verdict;
  const { repository, secrets } = context;
  const patch = await refusedPatch(context, tree, verdict.refused);
  const diff = patch && await repository.diff(tree, await repository.write(tree, patch));
  const mayShow = diff !== null && isShort(diff) && hideSecrets(diff, secrets) === diff;
  return { ...verdict, refused: { ...verdict.refused, diff: mayShow ? diff : null } };
}
function isShort(diff) {
  return JSON.stringify(diff).length <= MAX_DIFF_LENGTH;
}

// packages/fix/src/safeguards/safe-prose.ts
var MAX_EXCERPT_LENGTH = 1200;
var MAX_CAVEATS = 5;
var MAX_VARIANTS = 5;
var MAX_CHECKS = 20;
var MAX_UNJUDGED = 50;
var MAX_CHANGED_TESTS = 40;
var MAX_QUOTED_TESTS = 8;
var MAX_TEST_FILES = 20;
async function safeProof(given, secrets) {
  const { test, variants, suite, checks, unjudged, changedTests, caveats } = given;
  const safeLines = (lines, maxLength2) => Promise.all(lines.map((line) => safeLine(line, secrets, maxLength2)));
  const failedOnBase = suite?.failedOnBase && {
    count: suite.failedOnBase.count,
    names: await safeLines(suite.failedOnBase.names, 200)
  };
  return {
    ...given,
    test: test && {
      file: test.file && await safeLine(test.file, secrets),
      name: test.name && await safeLine(test.name, secrets),
      failure: await safeProse(test.failure, secrets, MAX_EXCERPT_LENGTH),
      crash: test.crash && await safeProse(test.crash, secrets, MAX_EXCERPT_LENGTH),
      command: await safeProse(test.command, secrets, MAX_EXCERPT_LENGTH)
    },
    variants: variants && await Promise.all(
      variants.slice(0, MAX_VARIANTS).map(async ({ state, summary }) => ({
        state,
        summary: await safeLine(summary, secrets)
      }))
    ),
    suite: suite && failedOnBase ? { ...suite, failedOnBase } : suite,
    checks: await Promise.all(
      checks.slice(0, MAX_CHECKS).map(async ({ command, outcome, detail }) => ({
        command: await safeLine(command, secrets),
        outcome,
        detail: await safeLine(detail, secrets)
      }))
    ),
    unjudged: unjudged && await safeLines(unjudged.slice(0, MAX_UNJUDGED)),
    changedTests: changedTests && await safeChangedTests(changedTests, secrets),
    caveats: await safeLines(caveats.slice(0, MAX_CAVEATS))
  };
}
async function safeRefused({ diff, rootCause, testFiles, changedTests }, secrets) {
  const files = testFiles.slice(0, MAX_TEST_FILES).map((file) => safeLine(file, secrets, 300));
  return {
    diff,
    rootCause: await safeLine(rootCause, secrets),
    testFiles: await Promise.all(files),
    changedTests: await safeChangedTests(changedTests, secrets)
  };
}
function safeChangedTests(all, secrets) {
  const safe = all.slice(0, MAX_CHANGED_TESTS).map(async (test, index) => {
    const room = index < MAX_QUOTED_TESTS ? MAX_EXCERPT_LENGTH : 0;
    return {
      id: test.id,
      file: test.file && await safeLine(test.file, secrets, 200),
      name: await safeLine(test.name, secrets, 200),
      before: await safeProse(test.before, secrets, room),
      after: await safeProse(test.after, secrets, room)
    };
  });
  return Promise.all(safe);
}
async function safeAnalysis(given, secrets) {
  return {
    findings: await safeProse(given.findings, secrets),
    proposedSolution: await safeProse(given.proposedSolution, secrets),
    risks: await safeProse(given.risks, secrets),
    risk: given.risk
  };
}

// packages/fix/src/publish/inspect.ts
async function inspect(context, plan, batch) {
  const results = issueResults(plan, batch.verdicts);
  const unplaced = new Map(
    results.flatMap(
      ({ verdict }) => verdict.outcome === "fixed" ? [[verdict.shortId, verdict]] : []
    )
  );
  const revised = /* @__PURE__ */ new Map();
  const changes = [];
  const changeOf = /* @__PURE__ */ new Map();
  const droppedPaths = /* @__PURE__ */ new Set();
  const isStacked = plan.publish !== "pr-per-fix";
  let tree = plan.base.commit;
  const groupOf2 = new Map(
    plan.groups.flatMap((group) => group.issues.map(({ issue }) => [issue.shortId, group]))
  );
  for (const { patch, subject, shortIds: shortIds2 } of batch.changes) {
    const own = [...new Set(shortIds2)].flatMap((shortId) => unplaced.get(shortId) ?? []);
    const groups = [...new Set(own.flatMap(({ shortId }) => groupOf2.get(shortId) ?? []))];
    const refusal2 = await refusalFor(context, groups, tree, patch);
    if (refusal2 || own.length === 0 || patch.some(({ path: path3 }) => droppedPaths.has(path3))) {
      if (isStacked) for (const { path: path3 } of patch) droppedPaths.add(path3);
      if (refusal2) for (const one of own) revised.set(one.shortId, checksFailed(one, refusal2));
      continue;
    }
    const after = await context.repository.write(tree, patch);
    const diff = await context.repository.diff(tree, after);
    const change = { shortIds: own.map(({ shortId }) => shortId), diff };
    for (const shortId of change.shortIds) {
      unplaced.delete(shortId);
      changeOf.set(shortId, change);
    }
    if (isStacked) tree = after;
    changes.push({
      patch,
      shortIds: change.shortIds,
      subject: subject && await safeLine(hiddenWordsOf(groups[0]).hide(subject), context.secrets)
    });
  }
  const final = results.map(async ({ verdict, ...result }) => {
    const { shortId } = verdict;
    const dropped = unplaced.has(shortId) ? revised.get(shortId) ?? inConflict(shortId) : null;
    const group = groupOf2.get(shortId);
    const own = group && "refused" in verdict ? groupContext(context, group) : context;
    const checked2 = await withCheckedPatch(own, plan.base.commit, dropped ?? verdict);
    const diff = checked2.outcome === "deferred" && checked2.refused?.diff;
    return safeResult(context, {
      ...result,
      change: diff ? { shortIds: [shortId], diff } : changeOf.get(shortId),
      verdict: hideInVerdict(hiddenWordsOf(group), checked2)
    });
  });
  return {
    results: await Promise.all(final),
    changes,
    recipe: publishable(batch.recipe, context.secrets)
  };
}
async function refusalFor(context, groups, tree, patch) {
  const contexts = groups.length > 0 ? groups.map((one) => groupContext(context, one)) : [context];
  const refusals = await Promise.all(contexts.map((one) => policyRefusal(one, tree, patch)));
  return refusals.find(Boolean) ?? null;
}
async function safeResult({ secrets }, { issue, event, verdict, ...rest }) {
  const safe = { ...verdict, reason: await safeLine(verdict.reason, secrets) };
  if (hasNote(safe)) safe.analysis = await safeAnalysis(safe.analysis, secrets);
  if (safe.outcome === "fixed") safe.proof = await safeProof(safe.proof, secrets);
  if (safe.outcome === "deferred") safe.refused &&= await safeRefused(safe.refused, secrets);
  return {
    ...rest,
    issue: { ...issue, title: await safeLine(issue.title, secrets) },
    event: event && await redactEvent(event, "shapes"),
    verdict: safe
  };
}

// packages/fix/src/plan/brief/code-as-it-ran.ts
var MAX_CODE_LENGTH = 160;
async function codeAsItRan({ history, released, base }, event, secrets) {
  const quote = async (text, number2) => ({
    number: number2,
    code: await safeLine(text.split("\n")[number2 - 1] ?? "", secrets, MAX_CODE_LENGTH)
  });
  const follow = async (place) => {
    const { path: path3, line } = place;
    const [old, current] = await Promise.all([
      history.readText(released, path3),
      history.readText(base, path3)
    ]);
    if (old === null || current === null || numberIn(old, place) !== line) return [];
    const later = await history.lineNow(released, path3, line);
    if (later === null) return [];
    const [was, now] = await Promise.all([quote(old, line), quote(current, later.line)]);
    return [{ path: path3, was, now, fate: later.fate }];
  };
  const lines = (await Promise.all(stackLines(event).map(follow))).flat();
  return lines.length > 0 ? { commit: released, lines } : void 0;
}

// packages/fix/src/plan/brief/code-history.ts
var CodeHistory = class {
  #parts;
  #optional;
  #releaseCommits = /* @__PURE__ */ new Map();
  #history;
  constructor(parts, optional2) {
    this.#parts = parts;
    this.#optional = optional2;
  }
  /** Undefined where git could not give it. */
  open() {
    return this.#history ??= this.#optional.read("git's history", () => this.#deepened());
  }
  async read(issue, event) {
    if (isFinding(issue)) return {};
    const { commit: base, source, secrets } = this.#parts;
    const optional2 = this.#optional;
    const history = await this.open();
    if (!history) return {};
    const [released, releases = null, suspects = []] = await Promise.all([
      event.release && this.#commitOf(history, event.release),
      optional2.read("the first release", () => this.#firstReleases(history, issue)),
      optional2.read("suspect commits", () => source.suspectCommits?.(issue, event))
    ]);
    const leads = { history, base, released, releases, suspects };
    const [changes, asItRan] = await Promise.all([
      optional2.read("what changed", () => whatChanged(leads, { issue, event }, secrets)),
      optional2.read(
        "the code as it ran",
        () => released === null ? void 0 : codeAsItRan({ history, released, base }, event, secrets)
      )
    ]);
    return { changes, asItRan };
  }
  async #deepened() {
    const { repository, commit, remote = null } = this.#parts;
    const history = await repository.history(commit, remote);
    await this.#optional.read("the history that the checkout lacks", () => history.deepen());
    return history;
  }
  async #firstReleases(history, issue) {
    const first = await this.#parts.source.firstRelease?.(issue);
    if (!first?.previous) return null;
    const { previous } = first;
    const [to, from] = await Promise.all([
      this.#commitOf(history, first),
      this.#commitOf(history, previous)
    ]);
    if (to === null || from === null) return null;
    return {
      first: { version: first.version, commit: to },
      previous: { version: previous.version, commit: from }
    };
  }
  #commitOf(history, release) {
    const key = JSON.stringify([release.version, release.commit]);
    const commit = this.#releaseCommits.get(key) ?? this.#findCommit(history, release);
    this.#releaseCommits.set(key, commit);
    return commit;
  }
  async #findCommit(history, { version, commit }) {
    const { source } = this.#parts;
    const optional2 = this.#optional;
    const hash = commit ?? await optional2.read("a release's commit", () => source.releaseCommit?.(version));
    const found = await optional2.read("a release's code", async () => {
      let id = hash ? await history.findOrFetch(hash) : null;
      for (const tag of tagNames(version)) id ??= await history.tagged(tag);
      return id;
    });
    return found ?? null;
  }
};
function tagNames(version) {
  if (!/^[\w@+./-]{1,200}$/.test(version)) return /* @__PURE__ */ new Set();
  const number2 = version.slice(version.lastIndexOf("@") + 1).replace(/\+.*/, "");
  return /* @__PURE__ */ new Set([version, `v${number2}`, number2]);
}

// packages/fix/src/plan/brief/earlier-fixes.ts
var MAX_FIXES = 3;
var MAX_SUMMARY_LENGTH = 200;
var MAX_READ_LENGTH = 2e5;
var COMMITS_READ = 30;
var SAYS_FIX = /\b(?:(?:bug|hot)?fix(?:e[sd])?|crash(?:es)?)\b/i;
var NOTE2 = /^\.bugbot\/[\w-]+\/[A-Z0-9_-]+\.md$/;
function commitSource(id) {
  return `commit ${id.slice(0, 12)}`;
}
var EarlierFixes = class {
  #parts;
  #noted;
  constructor(parts) {
    this.#parts = parts;
  }
  /** bugbot's from their notes, and the team's from the subjects of the file's commits. */
  async find(issue, event, history) {
    const path3 = crashSite(event)?.frame.path;
    if (!path3) return [];
    const noted = (await (this.#noted ??= this.#readNotes())).filter(
      (fix) => fix.path === path3 && fix.source !== notePath(issue)
    );
    const shortIds2 = noted.map(
      ({ source }) => source.slice(source.lastIndexOf("/") + 1, -".md".length)
    );
    const commits = await history?.lastChanges(path3, COMMITS_READ) ?? [];
    const committed = commits.flatMap(({ id, message, committer }) => {
      const [summary = ""] = message.split("\n", 1);
      const words = new Set(message.split(/[^\w-]+/));
      if (!SAYS_FIX.test(summary) || shortIds2.some((shortId) => words.has(shortId))) return [];
      const day = Number.isNaN(committer.date.getTime()) ? null : committer.date.toISOString().slice(0, 10);
      return { path: path3, summary, day, source: commitSource(id) };
    });
    return Promise.all(
      [...noted, ...committed].sort((a, b) => (b.day ?? "").localeCompare(a.day ?? "")).slice(0, MAX_FIXES).map(async (fix) => ({
        ...fix,
        summary: await safeLine(fix.summary, this.#parts.secrets, MAX_SUMMARY_LENGTH)
      }))
    );
  }
  /** One for each file that a fix changed. */
  async #readNotes() {
    const { repository, commit } = this.#parts;
    const read = async (source) => {
      const text = await repository.readText(commit, source) ?? "";
      const { record: record2, findings } = parseNote(text.slice(0, MAX_READ_LENGTH), source);
      if (record2?.outcome !== "fixed") return [];
      const fix = { source, day: record2.date.slice(0, 10), summary: record2.reason || findings };
      return Object.keys(record2.addedLines ?? record2.files).map((path3) => ({
        ...fix,
        path: path3
      }));
    };
    const files = await repository.files(commit);
    return (await Promise.all(files.filter((file) => NOTE2.test(file)).map(read))).flat();
  }
};

// packages/fix/src/plan/brief/lopsided-tags.ts
var MIN_SHARE = 0.8;
var MIN_EVENTS = 5;
var MAX_TAGS = 6;
var LEFT_OUT = /^(?:user|url|level|handled|mechanism|logger|interface_type)(?:\.|$)/;
var FIRST = ["browser", "os", "release", "transaction"];
var LAST = ["environment", "runtime"];
async function lopsidedTags(tags, event, secrets) {
  const lopsided = tags.flatMap(({ key: written, total, values: [top] }) => {
    const key = written.replace(/^sentry:/, "");
    const isLopsided = top?.value && total >= MIN_EVENTS && top.count >= total * MIN_SHARE;
    return isLopsided && !LEFT_OUT.test(key) ? { key, ...top, total } : [];
  });
  const keys = new Set(lopsided.map(({ key }) => key));
  const ranked = lopsided.filter(({ key }) => !(key.endsWith(".name") && keys.has(key.slice(0, -".name".length)))).sort((a, b) => rankOf(a.key) - rankOf(b.key));
  const labels = ranked.map(({ key, value }) => [key, hideSecrets(value, secrets)]);
  const bare = { ...event, exceptions: [], breadcrumbs: [], tags: Object.fromEntries(labels) };
  const safe = new Map(Object.entries((await redactEvent(bare, "shapes")).tags));
  return ranked.flatMap((tag) => {
    const value = safe.get(tag.key);
    return value ? { ...tag, value } : [];
  }).slice(0, MAX_TAGS);
}
function rankOf(key) {
  const name = key.replace(/\.name$/, "");
  if (FIRST.includes(name)) return FIRST.indexOf(name);
  return FIRST.length + LAST.indexOf(name) + 1;
}

// packages/fix/src/plan/brief/team-comments.ts
var MAX_COMMENTS = 5;
var MAX_LENGTH2 = 400;
var OWN_COMMENT = /^bugbot (?:proposes a fix|deferred this issue)\b/;
function teamComments(comments, secrets) {
  return Promise.all(
    comments.filter(({ text }) => text.trim() !== "" && !OWN_COMMENT.test(text)).slice(0, MAX_COMMENTS).map(async ({ text, date }) => ({
      day: date?.match(/^\d{4}-\d\d-\d\d/)?.[0] ?? null,
      text: await safeLine(text, secrets, MAX_LENGTH2)
    }))
  );
}

// packages/fix/src/plan/brief/gather-background.ts
async function gatherBackground(parts, issue, event) {
  const { source, secrets, optional: optional2, fixes, history } = parts;
  const [tags, comments, allFixes, fromHistory] = await Promise.all([
    optional2.read(
      "the spread of tags",
      async () => lopsidedTags(await source.tags?.(issue) ?? [], event, secrets)
    ),
    optional2.read(
      "the team's comments",
      async () => teamComments(await source.comments?.(issue) ?? [], secrets)
    ),
    optional2.read("earlier fixes", async () => fixes.find(issue, event, await history.open())),
    history.read(issue, event)
  ]);
  const changed = new Set(fromHistory.changes?.commits.map(({ commit }) => commitSource(commit)));
  const earlierFixes = allFixes?.filter((fix) => !changed.has(fix.source));
  return { lopsidedTags: tags, comments, earlierFixes, ...fromHistory };
}

// packages/fix/src/plan/brief/input-redactor.ts
var NOTES = [".bugbot"];
var NOT_CODE = [...NOTES, "*.md", "*.mdx", "*.rst", "*.txt", "*.lock", "*-lock.*", "*.sum"];
var InputRedactor = class {
  #detail;
  #inFiles;
  #inCode;
  constructor({ repository, commit, eventDetail }) {
    this.#detail = eventDetail;
    this.#inFiles = askingOnce((texts) => repository.findStrings(commit, texts, NOTES));
    this.#inCode = askingOnce((texts) => repository.findStrings(commit, texts, NOT_CODE));
  }
  redact(event) {
    return redactKeepingInput(event, this.#detail, {
      strings: this.#inFiles,
      headers: async (names) => {
        const found = new Set(await this.#inCode(names.flatMap(spellingsOf)));
        return names.filter((name) => spellingsOf(name).some((one) => found.has(one)));
      }
    });
  }
};
function spellingsOf(header) {
  const words = header.toLowerCase().split(/[-_]/);
  const [name, snake] = [words.join("-"), words.join("_")];
  const forms = words.length > 1 ? [name, snake, words.join("")] : [`'${name}'`, `"${name}"`, `headers.${name}`, `headers?.${name}`];
  return [...forms, `http_${snake}`];
}
function askingOnce(find) {
  const searches = /* @__PURE__ */ new Map();
  return async (texts) => {
    const fresh = texts.filter((text) => !searches.has(text));
    if (fresh.length > 0) {
      const search2 = find(fresh).then((found) => new Set(found));
      for (const text of fresh) searches.set(text, search2);
    }
    const results = await Promise.all(texts.map(async (text) => searches.get(text)));
    return texts.filter((text, at) => results[at]?.has(text));
  };
}

// packages/fix/src/plan/brief/optional-parts.ts
var MAX_FAILURES = 3;
var OptionalParts = class {
  #settings;
  #failures = /* @__PURE__ */ new Map();
  /** With `isBare`, nothing is read. */
  constructor(settings) {
    this.#settings = settings;
  }
  /** `kind` names the part in the warning: `the team's comments`. */
  async read(kind, read) {
    const { isBare, onProgress, signal } = this.#settings;
    if (isBare || this.#failuresOf(kind) >= MAX_FAILURES) return void 0;
    try {
      return await read();
    } catch (error) {
      signal?.throwIfAborted();
      if (this.#failuresOf(kind) === 0) {
        const message = `The brief goes without ${kind}. ${messageOf(error)}`;
        onProgress?.({ type: "warning", message });
      }
      this.#failures.set(kind, this.#failuresOf(kind) + 1);
      return void 0;
    }
  }
  #failuresOf(kind) {
    return this.#failures.get(kind) ?? 0;
  }
};

// packages/fix/src/plan/brief/sample-variants.ts
var SAMPLE_SIZE = 5;
async function sampleVariants(first, sampled) {
  const byShapes = /* @__PURE__ */ new Map();
  for (const event of sampled) byShapes.set(await redactEvent(event, "shapes"), event);
  const distinct = distinctVariants(await redactEvent(first, "shapes"), [...byShapes.keys()]);
  return distinct.flatMap((shapes) => byShapes.get(shapes) ?? []);
}

// packages/fix/src/plan/note-for-prompt.ts
var MAX_LENGTH3 = 6e3;
var MAX_READ_LENGTH2 = 2e5;
function noteForPrompt(text, secrets) {
  const isLong = text.length > MAX_LENGTH3;
  const note = isLong ? parseNote(text.slice(0, MAX_READ_LENGTH2), "of an earlier attempt") : null;
  if (!note?.record) return safeProse(text, secrets, MAX_LENGTH3);
  const { issue, title, outcome, date, cause, evidence, reason, remarks = [] } = note.record;
  const record2 = {
    ...{ issue, title, outcome, date, cause, evidence, reason, remarks: condensed(remarks) },
    ...{ url: null, events: null, period: null, files: {}, testFiles: [] }
  };
  return safeProse(formatNote({ ...note, record: record2 }), secrets, MAX_LENGTH3);
}

// packages/fix/src/plan/briefer.ts
var MAX_REMARK_LENGTH = 1500;
var MAX_TITLE_LENGTH2 = 200;
var Briefer = class {
  #parts;
  #input;
  #optional;
  #history;
  #fixes;
  /** What each result of `event` was before it was redacted. */
  #unredacted = /* @__PURE__ */ new WeakMap();
  #mapper;
  constructor(parts) {
    this.#parts = parts;
    this.#input = new InputRedactor(parts);
    this.#optional = new OptionalParts(parts);
    this.#history = new CodeHistory(parts, this.#optional);
    this.#fixes = new EarlierFixes(parts);
  }
  async safeIssue(issue) {
    return { ...issue, title: await safeLine(issue.title, this.#parts.secrets, MAX_TITLE_LENGTH2) };
  }
  async event(issue) {
    const [map, given] = await Promise.all([
      this.#mapperFor(issue),
      this.#parts.source.event(issue)
    ]);
    const mapped = await map(given);
    const event = await this.#input.redact(mapped);
    this.#unredacted.set(event, mapped);
    return event;
  }
  async brief(given, event, past = null) {
    const { repository, commit, secrets } = this.#parts;
    const readFile7 = (path3) => repository.readText(commit, path3);
    const issue = await this.safeIssue({ ...given, title: given.title || event.title });
    const note = await readFile7(notePath(issue));
    const readers = { optional: this.#optional, fixes: this.#fixes, history: this.#history };
    const [variants, background] = await Promise.all([
      this.#optional.read("the variants", () => this.#variants(given, event)),
      gatherBackground({ ...this.#parts, ...readers }, given, event)
    ]);
    return {
      issue,
      event,
      variants,
      background,
      brief: hideSecrets(
        await buildBrief({ issue, event, variants, background, readFile: readFile7 }),
        secrets
      ),
      earlierNote: note && await noteForPrompt(note, secrets),
      past: past && await this.#safePast(past)
    };
  }
  async #variants(issue, event) {
    const sampled = await this.#parts.source.sampleEvents?.(issue, SAMPLE_SIZE) ?? [];
    if (sampled.length === 0) return [];
    const map = await this.#mapperFor(issue);
    const first = this.#unredacted.get(event) ?? event;
    const variants = await sampleVariants(first, await Promise.all(sampled.map(map)));
    return Promise.all(variants.map((one) => this.#input.redact(one)));
  }
  async #mapperFor(issue) {
    const { repository, commit, source } = this.#parts;
    const [mapper, mappings] = await Promise.all([
      this.#mapper ??= FrameMapper.create(repository, commit),
      source.codeMappings?.(issue)
    ]);
    return (event) => mapper.map(event, mappings);
  }
  async #safePast({ kind, note, remarks }) {
    const { secrets } = this.#parts;
    const safeRemark = async ({ author, text }) => ({
      author: await safeLine(author, secrets),
      text: await safeProse(text, secrets, MAX_REMARK_LENGTH)
    });
    return {
      kind,
      note: note && await noteForPrompt(note, secrets),
      remarks: await Promise.all(remarks.map(safeRemark))
    };
  }
};

// packages/fix/src/plan/group-issues.ts
var MAX_GROUP_SIZE = 8;
function groupIssues(issues) {
  const groups = [];
  const byPlace = /* @__PURE__ */ new Map();
  for (const briefed of issues) {
    const frame = crashSite(briefed.event)?.frame;
    const spot = frame?.line ?? frame?.function;
    const place = frame && spot ? `${frame.path}:${spot}` : briefed.issue.shortId;
    let group = byPlace.get(place);
    if (!group || group.issues.length === MAX_GROUP_SIZE) {
      group = { id: briefed.issue.shortId, issues: [] };
      byPlace.set(place, group);
      groups.push(group);
    }
    group.issues.push(briefed);
  }
  return groups;
}

// packages/fix/src/plan/recurrences.ts
function recurrencesOf(recent, briefed, pullRequests) {
  const tracked = recent.flatMap(
    ({ state, shortId, url: url2, pullRequest }) => state === "recurred" ? { shortId, url: url2, pullRequest } : []
  );
  const taken = briefed.flatMap(({ issue, past }) => {
    const fix = pullRequests.about(issue).find(({ outcome, pull: pull2 }) => outcome === "fixed" && pull2.state === "merged");
    if (past?.kind !== "recurred" || !fix) return [];
    const { shortId, pull } = fix;
    if (tracked.some((one) => one.shortId === shortId && one.pullRequest.number === pull.number)) {
      return [];
    }
    return { shortId, url: issue.url, pullRequest: { number: pull.number, url: pull.url } };
  });
  return [...tracked, ...taken];
}

// packages/fix/src/plan/plan-stage.ts
var EVENTS_AT_ONCE = 4;
var planStage = {
  load: () => Promise.resolve(null),
  schema: PlanSchema,
  fileOf: () => PLAN_FILE,
  async run(context, parts, _input, save) {
    const plan = await makePlan(context, parts);
    await save(plan);
    return planSummary(plan);
  }
};
function planSummary(plan) {
  return { plan, results: issueResults(plan, []) };
}
async function makePlan(context, parts) {
  const { repository, settings, secrets, signal, onProgress } = context;
  const { source, history, base, publish } = parts;
  const started = context.now();
  const remembered = Math.max(STATUS_PERIOD_MS, 3 * settings.revisitAfterMs);
  const pullRequests = await PullRequestHistory.read(
    history,
    new Date(started.getTime() - remembered)
  );
  const known = { pullRequests, history, source };
  const selection = await selectIssues(context, {
    ...known,
    base: base.commit,
    baseBranch: base.branch,
    publish,
    mayGoBack: Boolean(parts.host)
  });
  const briefer = new Briefer({
    remote: parts.remote,
    repository,
    commit: base.commit,
    source,
    secrets,
    signal,
    onProgress,
    ...settings
  });
  const withSafeIssue = async (item) => ({
    ...item,
    issue: await briefer.safeIssue(item.issue)
  });
  const brief = async ({
    issue,
    ...selected
  }) => {
    signal.throwIfAborted();
    if ("verdict" in selected) return withSafeIssue({ issue, verdict: selected.verdict });
    if ("isRetried" in selected) return withSafeIssue({ issue });
    try {
      return await briefer.brief(issue, await briefer.event(issue), await selected.past());
    } catch (error) {
      return withSafeIssue({ issue, verdict: await sourceFailure(context, issue, error) });
    }
  };
  const [results, record2] = await Promise.all([
    pLimit(EVENTS_AT_ONCE).map(selection.issues, brief),
    history && recentRecord(context, { ...known, history })
  ]);
  const briefed = results.filter((result) => "brief" in result);
  return shapePlan(context, {
    version: 1,
    startedAt: started.toISOString(),
    base,
    publish,
    issues: results.map(({ issue }) => issue),
    period: settings.period,
    groups: groupIssues(briefed),
    verdicts: results.flatMap((result) => "verdict" in result ? result.verdict ?? [] : []),
    orphans: await Promise.all(
      selection.orphans.map(async (orphan) => ({
        ...orphan,
        entries: await Promise.all(orphan.entries.map(withSafeIssue))
      }))
    ),
    inEarlierPulls: selection.inEarlierPulls,
    backLinks: await Promise.all(selection.backLinks.map(withSafeIssue)),
    recipe: pullRequests.recipe,
    trackRecord: record2?.states ?? null,
    totals: record2?.totals,
    recurrences: recurrencesOf(record2?.fixes ?? [], briefed, pullRequests)
  });
}

// packages/fix/src/follow-up/plan/read-commands.ts
var ADDRESS = /^ {0,3}\/bugbot(?:[:,]\s*|\s+|$)/i;
var COMMENT_START = /^[ >]{0,8}<!--/;
var VERB = /^(?:please,?\s+)?(drop|allow|rebase|review|help)(?::\s*|[.,!]?(?:\s+|$))/i;
var FILLER = /^(?:please|pls|thanks|this|it|again|now|the|pr|branch|latest|on|onto|against)$/i;
var SHORT_ID2 = /^[A-Z0-9_][A-Z0-9_-]{0,126}-[A-Z0-9]{1,16}$/i;
var AMONG_IDS = /^(?:the|fix|fixes|for|issues?|and|)$/i;
function readCommands(message, known) {
  const lines = visibleLines(message).map(({ line, isCode }) => {
    const isAddressed = !isCode && ADDRESS.test(line);
    return { isAddressed, line: isAddressed ? line.replace(ADDRESS, "") : line };
  });
  const text = lines.map(({ line }) => line).join("\n").trim();
  const addressed = lines.filter(({ isAddressed }) => isAddressed).map(({ line }) => line.trim());
  const commands = addressed.flatMap(
    (line) => line ? commandsIn(line, known) : [{ kind: text ? "wish" : "help" }]
  );
  return { commands: joined(commands), text, isAddressed: addressed.length > 0 };
}
function commandsIn(line, known) {
  const [start = "", word = ""] = VERB.exec(line) ?? [];
  const verb = word.toLowerCase();
  const words = line.slice(start.length).split(/[\s,;]+/).map(bareWord);
  if (verb === "drop" || verb === "allow") return [issueCommand(verb, words, known)];
  const isTarget = (index) => /^(?:on|onto|against|latest)$/i.test(words[index - 1] ?? "") && verb === "rebase";
  const asksMore = words.some((one, index) => one && !FILLER.test(one) && !isTarget(index));
  if (verb === "rebase") {
    const asksToo = asksMore && words.some((one) => /^(?:and|then|also)$/i.test(one));
    return asksToo ? [{ kind: "rebase" }, { kind: "wish" }] : [{ kind: "rebase" }];
  }
  if (verb === "review") return [];
  return [{ kind: verb === "help" && !asksMore ? "help" : "wish" }];
}
function issueCommand(verb, words, known) {
  const end = words.findIndex((word) => !SHORT_ID2.test(word) && !AMONG_IDS.test(word));
  const named2 = words.slice(0, end === -1 ? void 0 : end).filter((word) => SHORT_ID2.test(word)).map((word) => word.toUpperCase());
  const hasMore = end !== -1 && words.slice(end).some((word) => word && !FILLER.test(word));
  const prefixes = new Set(known.map(prefixOf));
  const isId = (word) => prefixes.has(prefixOf(word)) || !hasMore && /\d/.test(word);
  const shortIds2 = [...new Set(named2.filter(isId))];
  if (shortIds2.length === 0 && (hasMore || named2.length > 0)) return { kind: "wish" };
  const unknown = shortIds2.filter((id) => !known.includes(id));
  const isSound = shortIds2.length > 0 && unknown.length === 0;
  return isSound ? { kind: verb, shortIds: shortIds2 } : { kind: "mistake", about: verb, unknown };
}
function prefixOf(shortId) {
  return shortId.slice(0, shortId.lastIndexOf("-"));
}
function bareWord(word) {
  return /^[`*"'([]*([\w-]+)(?:[`*"').:!]*$|`?\]\()/.exec(word)?.[1] ?? (/\w/.test(word) ? word : "");
}
function joined(commands) {
  const byKind = /* @__PURE__ */ new Map();
  for (const command of commands) {
    const earlier = byKind.get(command.kind);
    if (!earlier) byKind.set(command.kind, command);
    else if ("shortIds" in earlier && "shortIds" in command) {
      earlier.shortIds = [.../* @__PURE__ */ new Set([...earlier.shortIds, ...command.shortIds])];
    }
  }
  return [...byKind.values()];
}
function visibleLines(message) {
  const lines = message.split(/\r\n?|\n/);
  const fenced = fencedLines(lines);
  let isHidden = false;
  return lines.flatMap((line, index) => {
    const isCode = fenced.has(index);
    if (!isHidden && (isCode || !COMMENT_START.test(line))) return { line, isCode };
    const end = line.lastIndexOf("-->");
    isHidden = end === -1 || line.includes("<!--", end);
    return isHidden ? [] : { line: line.slice(end + "-->".length), isCode };
  });
}

// packages/fix/src/follow-up/plan/safe-end.ts
async function safeEnd(text, secrets, max) {
  const safe = await safeProse(text, secrets, text.length + max);
  if (safe.length <= max) return safe;
  const end = safe.slice(-max);
  return end.slice(end.indexOf("\n") + 1);
}

// packages/fix/src/follow-up/plan/asked-tasks.ts
var MAX_WISH_LENGTH = 8e3;
var MAX_THREAD_LENGTH = 10;
var MAX_EARLIER_LENGTH2 = 2e3;
var MAX_LISTED_IDS = 20;
var COURTESY = /^(?:(?:thanks?|thank you|thx|lgtm|looks good(?: to me)?|nice|great|perfect|\+1|:\+1:|👍|🎉|🙏)[\s.,!]*){1,4}$/iu;
var HELP = "Write `/bugbot` and then a wish or a question, `/bugbot drop SHORT-ID` to take a fix out, `/bugbot allow SHORT-ID` to let a fix change what a test expects, or `/bugbot rebase`.";
async function askedTasks(state) {
  const { marker, heard, answered, pushed, secrets } = state;
  const known = [...issuesIn(marker), ...(marker.declined ?? []).map(({ shortId }) => shortId)];
  const isOver = (id) => answered.has(id) || pushed.has(id);
  const requests = heard.flatMap((message) => requestsIn(message, known, isOver));
  const found = { tasks: [], notices: [], pushed: [] };
  for (const request of oneWishPerThread(requests, isOver)) {
    const { id, command, message, text } = request;
    if (answered.has(id)) continue;
    const origin = {
      message: { kind: message.kind, id: message.id, threadId: message.threadId },
      author: await safeLine(message.author, secrets),
      text: await safeProse(text, secrets, MAX_WISH_LENGTH)
    };
    const kind = kindOf(command);
    const reason = refusalOf(command, marker);
    if (pushed.has(id)) found.pushed.push({ id, kind, origin });
    else if (reason) found.notices.push({ id, kind, origin, reason });
    else if (command.kind === "rebase") found.tasks.push({ id, origin, kind: "rebase" });
    else if ("shortIds" in command) found.tasks.push({ id, origin, ...command });
    else found.tasks.push({ id, origin, kind: "revise", ...await aboutWish(request, state) });
  }
  return found;
}
function issuesIn({ issues }) {
  return MARKS.flatMap((mark) => mark === "timeout" ? [] : issues[mark] ?? []);
}
function requestsIn(message, known, isOver) {
  if (message.answers) return [];
  const { commands, text, isAddressed } = readCommands(message.text, known);
  const isOpenThread = message.kind === "inline" && !message.isResolved && !COURTESY.test(text);
  const id = `${message.kind}-${message.id}`;
  const asks = isOpenThread || message.requestsChanges || isOver(id);
  const isWish = !isAddressed && text !== "" && asks;
  const asked2 = isWish ? [{ kind: "wish" }] : commands;
  return asked2.map((command, index) => ({
    id: index > 0 ? `${id}.${index + 1}` : id,
    command,
    message,
    text
  }));
}
function oneWishPerThread(requests, isOver) {
  const threads = groupBy(
    requests,
    ({ id, command, message }) => command.kind === "wish" && message.threadId !== null ? String(message.threadId) : id
  );
  return [...threads.values()].flatMap((wishes) => {
    const waiting = wishes.slice(wishes.findLastIndex(({ id }) => isOver(id)) + 1);
    const last = waiting.at(-1);
    const text = waiting.map((wish) => wish.text).join("\n\n");
    return [...wishes.filter(({ id }) => isOver(id)), ...last ? [{ ...last, text }] : []];
  });
}
function kindOf(command) {
  if (command.kind === "mistake") return command.about;
  return command.kind === "wish" || command.kind === "help" ? "revise" : command.kind;
}
function refusalOf(command, marker) {
  const present = issuesIn(marker);
  if (command.kind === "help") return HELP;
  if (command.kind === "mistake") {
    const { about, unknown } = command;
    const fault = unknown.length > 0 ? `This pull request does not hold ${listedIds(unknown)}, so nothing was changed.` : `\`/bugbot ${about}\` needs the short id of an issue.`;
    return `${fault} It holds ${listedIds(present) || "no issue"}.`;
  }
  if (!("shortIds" in command)) return null;
  const gone = command.shortIds.filter((id) => !present.includes(id));
  if (gone.length > 0) {
    return `Nothing was changed: ${listedIds(gone)} had been dropped before. This pull request holds ${listedIds(present) || "no issue"}.`;
  }
  const fixed = command.shortIds.filter((id) => !marker.issues.deferred?.includes(id));
  return command.kind === "allow" && fixed.length > 0 ? `Nothing was changed: this pull request has the change for ${listedIds(fixed)} already.` : null;
}
function listedIds(shortIds2) {
  const shown = shortIds2.slice(0, MAX_LISTED_IDS).map((id) => `\`${id}\``);
  const more = shortIds2.length - shown.length;
  return shown.join(", ") + (more > 0 ? ` and ${more} more` : "");
}
async function aboutWish({ message, text }, { marker, heard, secrets }) {
  const { place, threadId } = message;
  const words = new Set(text.toUpperCase().split(/[^\w-]+/));
  const earlier = heard.slice(0, heard.indexOf(message)).filter((one) => one.threadId === threadId && one.text.trim()).slice(-MAX_THREAD_LENGTH);
  const safeEarlier = async (one) => ({
    author: await safeLine(one.author, secrets),
    isAnswer: one.answers !== null,
    text: await safeProse(readCommands(one.text, []).text, secrets, MAX_EARLIER_LENGTH2)
  });
  return {
    shortIds: issuesIn(marker).filter((id) => words.has(id)),
    place: place && {
      ...place,
      diffHunk: await safeEnd(place.diffHunk, secrets, MAX_EARLIER_LENGTH2)
    },
    thread: await Promise.all(earlier.map(safeEarlier))
  };
}

// packages/fix/src/follow-up/plan/reads-brief.ts
function readsBrief(task, shortId, hasConflict) {
  switch (task.kind) {
    case "drop":
      return false;
    case "rebase":
      return hasConflict !== false;
    case "allow":
      return task.shortIds.includes(shortId);
    case "revise":
      return !task.isLimited || task.shortIds.includes(shortId);
    case "repair":
      return true;
  }
}

// packages/fix/src/follow-up/plan/brief-pull.ts
async function briefPull(context, parts, { state, marker, commits, tasks, pushed, isBodyStale }, { startedAt, baseTip }) {
  const { repository, settings, secrets, signal, onProgress } = context;
  const { host } = parts;
  const { number: number2, url: url2, branch, headCommit: head, baseBranch, body } = state;
  const rebases = tasks.some(({ kind }) => kind === "rebase");
  for (const commit of [head, baseTip]) await repository.ensureCommit(commit, host.remote());
  const forkPoint = await repository.forkPoint(baseTip, head, host.remote());
  const base = rebases ? baseTip : forkPoint ?? baseTip;
  await repository.ensureCommit(base, host.remote());
  await repository.log(baseTip, head, host.remote());
  const events = /* @__PURE__ */ new Map();
  const source = {
    issues: () => [],
    event: async (issue) => events.get(issue.shortId) ?? parts.source().event(issue),
    codeMappings: async (issue) => (events.has(issue.shortId) ? null : await parts.source().codeMappings?.(issue)) ?? []
  };
  const shared = {
    repository,
    commit: base,
    remote: host.remote(),
    secrets,
    signal,
    onProgress,
    ...settings
  };
  const bare = new Briefer({ ...shared, source, isBare: true });
  let full;
  const brieferOf = (shortId) => !events.has(shortId) && tasks.some((task) => readsBrief(task, shortId, state.hasConflict)) ? full ??= new Briefer({ ...shared, source: parts.source() }) : bare;
  const brief = async (shortId) => {
    const isTracked = !isFinding({ shortId }) && !/^EVENT-[0-9A-F]{8}$/.test(shortId);
    const found = isTracked ? await parts.source().find?.(shortId, marker.ids?.[shortId]) : null;
    const noted = await notedIssue(context, head, shortId);
    if (!found && noted) events.set(shortId, noted.event);
    const issue = found ? { ...found, shortId, events: noted?.issue.events ?? found.events } : noted?.issue;
    if (!issue) return [];
    const event = await brieferOf(shortId).event(issue).catch((error) => {
      if (!(error instanceof NoEventLeft)) throw error;
      const message = `No event of ${shortId} is left, so pull request ${number2} is worked on without one.`;
      context.onProgress({ type: "warning", message });
      if (!noted) return null;
      events.set(shortId, noted.event);
      return brieferOf(shortId).event(issue);
    });
    return event ? [await brieferOf(shortId).brief(issue, event)] : [];
  };
  const briefed = (await pLimit(EVENTS_AT_ONCE).map(issuesIn(marker), brief)).flat();
  const plan = await shapePlan(context, {
    version: 1,
    startedAt,
    base: { commit: base, branch: baseBranch },
    publish: "pr",
    issues: briefed.map(({ issue }) => issue),
    groups: groupByCommit(
      briefed,
      commits.map(({ message }) => issuesNamedBy(message))
    ),
    ...{ verdicts: [], orphans: [], backLinks: [], trackRecord: null },
    recipe: marker.recipe
  });
  return { number: number2, url: url2, branch, head, baseBranch, baseTip, body, isBodyStale, tasks, pushed, plan };
}
function groupByCommit(briefed, commits) {
  const groups = groupBy(
    briefed,
    ({ issue: { shortId } }) => String(commits.find((named2) => named2.includes(shortId)) ?? shortId)
  );
  return [...groups.values()].flatMap(
    (issues) => issues[0] ? { id: issues[0].issue.shortId, issues } : []
  );
}
async function notedIssue({ repository }, head, shortId) {
  const files = await repository.files(head);
  const path3 = files.find((file) => file.startsWith(".bugbot/") && file.endsWith(`/${shortId}.md`));
  const text = path3 && await repository.readText(head, path3);
  if (!path3 || !text) return null;
  const { record: record2, findings } = parseNote(text, path3);
  const { title = "", url: url2 = null, events = null } = record2 ?? {};
  const unknown = { id: null, users: null, firstSeen: null, lastSeen: null };
  const issue = { ...unknown, shortId, project: path3.split("/")[1] ?? "", title, url: url2, events };
  const places = Object.keys(record2?.files ?? {}).map((file) => ({ path: file, line: null }));
  return { issue, event: describedEvent({ title, message: findings, level: null, places }) };
}

// packages/fix/src/follow-up/task-trailers.ts
function taskTrailers(ids2) {
  return ids2.map((id) => `Bugbot-Task: ${id}`);
}
function tasksNamedBy(message) {
  const trailers = message.trimEnd().split("\n\n").at(-1) ?? "";
  return trailers.match(/(?<=^Bugbot-Task: )\S+$/gm) ?? [];
}

// packages/fix/src/follow-up/plan/check-tasks.ts
import { createHash as createHash4 } from "node:crypto";

// packages/fix/src/follow-up/plan/conversation.ts
async function heardMessages(messages, mayWrite) {
  const heard = [];
  for (const message of messages) {
    const { author, isBot, isOwn: isOwn2, text } = message;
    const answers = readAnswerMarker(text);
    const isWriter = async () => !isBot && author !== "" && mayWrite(author);
    if (answers.length > 0) {
      if (isOwn2 || await isWriter()) heard.push({ ...message, answers });
      else if (isBot) heard.push({ ...message, text: "", answers });
    } else if (!text.startsWith("<!-- bugbot") && await isWriter()) {
      heard.push({ ...message, answers: null });
    }
  }
  return heard;
}
function repairsSinceLastWord(heard) {
  const since = heard.slice(heard.findLastIndex(({ answers }) => answers === null) + 1);
  const ids2 = since.flatMap(({ answers }) => answers ?? []).map(({ id }) => id);
  return new Set(ids2.filter((id) => id.startsWith("repair-"))).size;
}

// packages/fix/src/follow-up/plan/check-tasks.ts
var MAX_REPAIRS = 2;
var MAX_READ_CHECKS = 5;
var MAX_NAMED_CHECKS = 20;
var MAX_SUMMARY_LENGTH2 = 4e3;
var MAX_LOG_LENGTH = 1e4;
function checksInAWord(checks) {
  if (checks.failed.length > 0) return "failed";
  if (checks.awaitsApproval) return "awaiting-approval";
  if (checks.isRunning) return "running";
  return checks.isPartial || checks.passed.length === 0 ? "unknown" : "passed";
}
async function checkTasks({ pull, head, checks, baseChecks }, { heard, answered, pushed, secrets }) {
  const red = checks.failed;
  if (red.length === 0) return { tasks: [], notices: [] };
  const onBase = new Set(
    (await baseChecks()).flatMap(({ failed: failed2 }) => failed2).map(({ name }) => name)
  );
  const inherited = red.filter(({ name }) => onBase.has(name));
  const own = red.filter(({ name }) => !onBase.has(name));
  const notices = [];
  const notify = (id2, reason) => {
    if (!answered.has(id2)) notices.push({ id: id2, kind: "repair", origin: null, reason });
  };
  if (inherited.length > 0) {
    const reason = `Red on the base branch too, and so left alone: ${await named(inherited, secrets)}.`;
    notify(`base-${digestOf2(inherited)}`, reason);
  }
  const id = `repair-${head}-${digestOf2(own)}`;
  if (own.length === 0 || answered.has(id)) return { tasks: [], notices };
  const unanswered2 = [...pushed].filter((one) => one.startsWith("repair-")).length;
  if (repairsSinceLastWord(heard) + unanswered2 >= MAX_REPAIRS) {
    const reason = `Still red after ${MAX_REPAIRS} repairs: ${await named(own, secrets)}. bugbot tries no more until someone who may write comments, as with \`/bugbot\` and what to change.`;
    notify(`limit-${head}`, reason);
    return { tasks: [], notices };
  }
  const read = own.slice(0, MAX_NAMED_CHECKS).map((check, index) => redCheck(check, index < MAX_READ_CHECKS ? pull : null, secrets));
  return {
    tasks: [{ id, kind: "repair", origin: null, checks: await Promise.all(read) }],
    notices
  };
}
function namesOf(checks) {
  return [...new Set(checks.map(({ name }) => name))].sort();
}
function digestOf2(checks) {
  return createHash4("sha256").update(JSON.stringify(namesOf(checks))).digest("hex").slice(0, 8);
}
async function named(checks, secrets) {
  const names = namesOf(checks);
  const shown = await Promise.all(
    names.slice(0, MAX_NAMED_CHECKS).map((name) => safeLine(name, secrets, 100))
  );
  const more = names.length - shown.length;
  const list = shown.map((name) => `\`${name.replaceAll("`", "'")}\``).join(", ");
  return more > 0 ? `${list} and ${more} more` : list;
}
async function redCheck(check, pull, secrets) {
  const { summary = "", annotations = [], log = "" } = await pull?.checkOutput(check) ?? {};
  return {
    name: await safeLine(check.name, secrets, 100),
    summary: await safeProse(summary, secrets, MAX_SUMMARY_LENGTH2),
    annotations: await Promise.all(
      annotations.map(async ({ path: path3, line, message }) => ({
        path: await safeLine(path3, secrets),
        line,
        message: await safeProse(message, secrets, 500)
      }))
    ),
    log: await safeEnd(log, secrets, MAX_LOG_LENGTH)
  };
}

// packages/fix/src/follow-up/plan/look-at-pull.ts
var ORDER = ["rebase", "drop", "allow", "revise", "repair"];
async function lookAtPull(reads, number2) {
  const { host, secrets } = reads;
  const pull = host.followUp(number2);
  const told = await pull.state();
  const marker = readMarker(told.body);
  if (told.state !== "open" || !marker) return null;
  const headCommit = (await reads.heads()).get(told.branch) ?? told.headCommit;
  const lags = headCommit !== told.headCommit;
  const state = lags ? { ...told, headCommit, hasConflict: null } : told;
  const { headCommit: head, baseBranch } = state;
  const [messages, checks, listed2] = await Promise.all([
    pull.messages(),
    pull.checks(head),
    host.history.pullCommits(number2)
  ]);
  const commits = listed2.some(({ id }) => id === head) ? listed2 : await host.history.commitsAhead(await reads.tipOf(baseBranch), head);
  const survey = { state, marker, commits, checks: checksInAWord(checks) };
  const heard = await heardMessages(messages, reads.mayWrite);
  const answered = new Set(heard.flatMap(({ answers }) => answers ?? []).map(({ id }) => id));
  const trailers = [...commits.map(({ message }) => message), marker.emptied?.join("\n") ?? ""];
  const named2 = trailers.flatMap(tasksNamedBy);
  const pushed = new Set(named2.filter((id) => !answered.has(id)));
  const known = { marker, heard, answered, pushed, secrets };
  const asked2 = await askedTasks(known);
  const unanswered2 = [...asked2.pushed, ...[...pushed].flatMap(unaskedTask)];
  if (marker.emptied) {
    return { ...survey, isBodyStale: true, tasks: [], notices: [], pushed: unanswered2 };
  }
  const baseChecks = async () => {
    const tip = await reads.tipOf(baseBranch);
    const bases = /* @__PURE__ */ new Set([tip, await host.history.mergeBase(tip, head) ?? tip]);
    return Promise.all([...bases].map((commit) => reads.checksOfBase(commit, number2)));
  };
  const red = await checkTasks({ pull, head, checks, baseChecks }, known);
  const conflict = state.hasConflict ? `conflict-${head}-${await reads.tipOf(baseBranch)}` : null;
  const rebase2 = conflict && !answered.has(conflict) ? [{ id: conflict, kind: "rebase", origin: null }] : [];
  return {
    ...survey,
    isBodyStale: isStale(marker, head, commits),
    tasks: [...asked2.tasks, ...rebase2, ...red.tasks].sort(
      (a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind)
    ),
    notices: [...asked2.notices, ...red.notices],
    pushed: unanswered2
  };
}
function unaskedTask(id) {
  if (/^repair(?:-[0-9a-f]{1,64}){1,2}$/.test(id)) return [{ id, kind: "repair", origin: null }];
  return /^conflict(?:-[0-9a-f]{1,64}){2}$/.test(id) ? [{ id, kind: "rebase", origin: null }] : [];
}
function isStale(marker, head, commits) {
  if (marker.head) return marker.head !== head;
  if (commits.some(({ isAmended }) => isAmended)) return true;
  const hasTasks = commits.some(({ message }) => tasksNamedBy(message).length > 0);
  const described = new Set(issuesIn(marker));
  const isDescribed = (named2) => named2.length > 0 && named2.every((one) => described.has(one));
  return hasTasks || !commits.every(({ message }) => isDescribed(issuesNamedBy(message)));
}

// packages/fix/src/earlier-pulls/open-for-work.ts
async function openForWork(context, { host, source }, { number: number2, tasks, startedAt }) {
  const told = await host.followUp(number2).state();
  const tips = await context.repository.branchTips(host.remote(), [told.branch, told.baseBranch]);
  const [head, baseTip] = [tips.get(told.branch), tips.get(told.baseBranch)];
  const marker = readMarker(told.body);
  if (told.state !== "open" || !marker || !head || !baseTip) {
    const message = `Pull request ${number2} was closed during the run, or has lost a branch or the hidden first line of its body.`;
    throw new BugbotError("provider", message);
  }
  const commits = await host.history.commitsAhead(baseTip, head);
  const survey = {
    ...{ state: { ...told, headCommit: head }, marker, commits, tasks, pushed: [] },
    isBodyStale: isStale(marker, head, commits)
  };
  return briefPull(context, { host, source: () => source }, survey, { startedAt, baseTip });
}
async function commitsByIssue({ history }, { baseTip }, head) {
  const commits = await history.commitsAhead(baseTip, head);
  return new Map(
    commits.flatMap(({ id, message }) => issuesNamedBy(message).map((one) => [one, id]))
  );
}

// packages/fix/src/earlier-pulls/retry-plan.ts
var RETRY_PLAN_FILE = "retries.json";
var RetrySchema = object({
  /** The first issue's short id, by which `group` names it. */
  id: ShortIdSchema,
  /** It has no task where only its body is out of date. */
  pull: PullPlanSchema,
  /** What its notes say of the issues. */
  before: array(VerdictSchema)
});
var RetryPlanSchema = object({
  version: literal(1),
  run: string(),
  retries: array(RetrySchema),
  /** For the issues whose pull request could not be read. */
  failures: array(VerdictSchema)
});
var retryPlanStage = {
  load: loadPlan,
  schema: RetryPlanSchema,
  fileOf: () => RETRY_PLAN_FILE,
  async run(context, parts, plan, save) {
    const planned = { version: 1, run: plan.startedAt, retries: [], failures: [] };
    for (const [number2, held] of groupBy(plan.inEarlierPulls ?? [], (one) => one.number)) {
      try {
        planned.retries.push(await planRetry(context, parts, plan, { number: number2, held }));
      } catch (error) {
        for (const one of held) planned.failures.push(await sourceFailure(context, one, error));
      }
    }
    await save(planned);
    return {};
  }
};
async function loadRetryPlan(out, plan) {
  const run = plan.startedAt;
  if (!plan.inEarlierPulls?.length) return { version: 1, run, retries: [], failures: [] };
  const found = await readStageFile(out, RETRY_PLAN_FILE, RetryPlanSchema);
  if (found?.run !== run) throw missingStageFile(out, RETRY_PLAN_FILE, "plan");
  return found;
}
async function planRetry(context, parts, { startedAt, issues }, { number: number2, held }) {
  const retried = held.filter(({ isRetried }) => isRetried);
  const tasks = retried.length > 0 ? [
    retryTask(
      retried.map(({ notedAs }) => notedAs),
      startedAt
    )
  ] : [];
  const pull = await openForWork(context, parts, { number: number2, tasks, startedAt });
  const { notes } = await PullBranch.read(context.repository, pull);
  const before = retried.map(async ({ shortId, notedAs }) => {
    const verdict = notes.get(notedAs)?.verdict;
    const issue = issues.find((one) => one.shortId === shortId);
    return verdict && issue ? [(await safeResult(context, { issue, event: null, verdict })).verdict] : [];
  });
  return {
    id: retried[0]?.shortId ?? held[0]?.shortId ?? "",
    pull,
    before: (await Promise.all(before)).flat()
  };
}
function retryTask(shortIds2, startedAt) {
  const text = `Try ${shortIds2.join(", ")} again: look at the crash afresh, and leave the best fix that you can find.`;
  const message = { kind: "comment", id: 0, threadId: null };
  return {
    ...{ id: `retry-${Date.parse(startedAt)}`, kind: "revise", shortIds: shortIds2, place: null, thread: [] },
    isLimited: true,
    origin: { message, author: "bugbot fix", text }
  };
}

// packages/fix/src/follow-up/branch/branch-edit.ts
var shortIds = pipe(array(ShortIdSchema), nonEmpty());
var BranchEditSchema = variant("kind", [
  object({
    kind: literal("with"),
    shortIds,
    patch: PatchSchema,
    subject: nullable(string())
  }),
  object({ kind: literal("without"), shortIds }),
  object({ kind: literal("deferral"), shortId: ShortIdSchema }),
  object({ kind: literal("rebased") })
]);
var BranchEditsSchema = array(BranchEditSchema);

// packages/fix/src/follow-up/solve/revision.ts
var NamedTaskSchema = object({
  taskIds: array(TaskIdSchema),
  kind: ActionKindSchema,
  /** bugbot's own words, on one line. */
  reason: string()
});
var PostponedSchema = object({
  ...NamedTaskSchema.entries,
  isOverBudget: optional(boolean())
});
var ActionSchema = object({
  ...NamedTaskSchema.entries,
  outcome: ActionOutcomeSchema,
  /** The issues that it concerned. */
  shortIds: array(ShortIdSchema),
  /** It changed the branch. */
  isPushed: boolean(),
  /** The agent's words for the thread, in Markdown. */
  answer: nullable(string()),
  /** What a check printed when it refused the change. */
  failure: nullable(string()),
  /** A line to offer for the project's instructions. */
  houseRule: nullable(string())
});
var RevisionSchema = object({
  version: literal(1),
  /** The plan's `startedAt`, by which a file of another run is told apart. */
  run: string(),
  number: pipe(number(), integer()),
  /** What `edits` start from. */
  head: CommitSchema,
  /** Empty where there is nothing to push. */
  edits: BranchEditsSchema,
  /** Of the issues that were proved again. The others' are in their notes. */
  verdicts: array(VerdictSchema),
  /** Taken out at a person's word. */
  declined: array(ShortIdSchema),
  /** Taken out and not declined: the base no longer has the fault, or it built on a dropped fix. */
  needless: array(ShortIdSchema),
  actions: array(ActionSchema),
  postponed: array(PostponedSchema),
  /** Spent on this pull request. */
  usage: UsageSchema,
  /** What postponed a task, unless that was the budget. */
  error: nullable(
    object({ kind: picklist(["setup", "access", "provider"]), message: string() })
  )
});
function postponedActions({ postponed }) {
  return postponed.map(({ kind, reason, isOverBudget }) => ({
    ...{ kind, outcome: "failed", reason },
    ...isOverBudget && { isOverBudget }
  }));
}
function revisionFile(number2) {
  return `revisions/${number2}.json`;
}
async function loadRevision(out, run, { number: number2, head }) {
  const found = await readStageFile(out, revisionFile(number2), RevisionSchema);
  return found?.run === run && found.number === number2 && found.head === head ? found : null;
}

// packages/fix/src/embedded.generated.ts
var embedded = {
  "answer.hbs": '{{#if quote}}\n> {{line quote}}\n\n{{/if}}\n{{#each actions}}\n{{#unless @first}}\n\n---\n\n{{/unless}}\n{{#if heading}}\n**{{heading}}{{#if commit}} as of {{commit}}{{/if}}.**{{#if reason}} {{line reason}}{{/if}}\n{{#if answer}}\n\n{{/if}}\n{{/if}}\n{{#if answer}}\n{{prose answer}}\n{{/if}}\n{{#if failure}}\n\n<details><summary>What bugbot\'s checks said</summary>\n\n{{fence failure}}\n\n</details>\n{{/if}}\n{{#if isUnchanged}}\n\nNothing was pushed for this. To try again, write a new comment.\n{{/if}}\n{{#if houseRule}}\n\nThis sounds like a house rule. To have bugbot follow it every time, add this line to your `AGENTS.md` or `CLAUDE.md`:\n\n{{fence houseRule}}\n{{/if}}\n{{/each}}\n{{#if proofs}}\n\nThe evidence:\n\n{{#each proofs}}\n- `{{shortId}}` is **{{evidence}}**.{{#with test}} {{#if name}}{{code name}}{{else}}Its test{{/if}} fails without the patch and passes with it.{{else}} No test shows that the patch works.{{/with}}{{#with suite}} {{#if (is scope "whole")}}Suite{{else}}Related tests{{/if}}: {{#with counts}}{{passed}} passed, {{failed}} failed{{else}}exit code 0{{/with}}, no worse than on the base.{{/with}}{{#if (is challenge "held")}} A second model call could not refute it.{{else if (is challenge "not-run")}} \u26A0\uFE0F The challenge did not run.{{/if}}\n{{/each}}\n{{#if moreProofs}}\n- \u2026and {{moreProofs}} more, which the description lists.\n{{/if}}\n{{/if}}\n{{#if stillResolved}}\n\n\u26A0\uFE0F bugbot does not rewrite a branch that has a person\'s commits, so an older commit\'s message would still resolve {{ids stillResolved}} in Sentry. Squash, and take that line out of the message, or reopen the issue after the merge.\n{{/if}}\n{{#if isEmptied}}\n\nNothing is left in this pull request, so bugbot closes it.\n{{/if}}\n',
  "changed-tests.hbs": "{{#each tests}}\n{{code name}}{{#if file}} in {{code file}}{{/if}}{{#if after}} expected:\n\n{{fence before}}\n\nWith the patch it expects:\n\n{{fence after}}\n{{else}} changes too.\n{{/if}}\n\n{{/each}}\n",
  "follow-up-report.hbs": "# bugbot's open pull requests\n{{#if error}}\n\n**The run did not finish.** {{text error.message}}\n{{/if}}\n{{#if dryRun}}\n\nThis was a dry run: nothing was published.\n{{/if}}\n{{#each pullRequests}}\n\n## <{{url}}>\n\nChecks when the run began: {{checks}}.\n\n{{#each actions}}\n- {{kind}}, {{outcome}}: {{line reason}}\n{{/each}}\n{{#each waiting}}\n- {{this}}: still to do.\n{{/each}}\n{{#if failure}}\n- {{text failure}}\n{{/if}}\n{{else}}\n\nThere is none to look after.\n{{/each}}\n\nModel usage: {{usage}}.\n",
  "issue-comment.hbs": "{{#if isFix}}\nbugbot proposes a fix{{#if evidence}} ({{evidence}}){{/if}}{{#if isLate}} after all{{/if}}: {{url}}\n{{else}}\nbugbot deferred this issue, and wrote investigation notes: {{url}}\n{{/if}}\n{{#if reason}}\n\n{{#if isFix}}Root cause{{else}}Why{{/if}}: {{line reason}}\n{{/if}}\n",
  "issue-section.hbs": '### {{link shortId url}} {{text title}}\n\n{{#if isFixed}}\n**Root cause.** {{line reason}}\n\n**The change.**\n\n{{prose analysis.proposedSolution}}\n\n{{#with proof}}\n**Proof: {{evidence}}.** {{meaning}}\n\n{{#with test}}\n- Test: {{#if name}}{{code name}}{{else}}the test command{{/if}}{{#if file}} in {{code file}}{{/if}}. \u274C before, \u2705 after, twice.\n{{/with}}\n{{#if variants}}\n- The crash has {{variants.length}} variants. The others are told by how they differ from the first:\n{{#each variants}}\n  1. {{#if (is state "reproduced")}}\u2705 Reproduced{{else if (is state "unclear")}}\u26A0\uFE0F bugbot cannot tell whether a test covers it{{else}}\u26A0\uFE0F Not reproduced{{/if}}: {{code summary}}\n{{/each}}\n{{/if}}\n{{#with suite}}\n- {{#if (is scope "whole")}}Suite{{else}}Related tests{{/if}}: {{#with counts}}{{passed}} passed, {{failed}} failed, {{skipped}} skipped{{else}}exit code 0{{/with}}. No worse than on the base commit.\n{{#with failedOnBase}}\n- \u26A0\uFE0F {{count}} test(s) fail in bugbot\'s sandbox without the patch, and so do not vouch for it{{#unless (is count names.length)}}. The first of them{{/unless}}:{{#each names}} {{code this}}{{#unless @last}},{{/unless}}{{/each}}.\n{{/with}}\n{{else}}\n- No existing test was run.\n{{/with}}\n{{#each checks}}\n{{#if (is outcome "not-compared")}}\n- \u26A0\uFE0F {{code command}} was not compared. {{line detail}}\n{{else}}\n- {{code command}} {{#if (is outcome "passed")}}passes{{else}}reports nothing that it does not report on the base commit{{/if}}.\n{{/if}}\n{{/each}}\n{{#if (is challenge "held")}}\n- A second model call tried to refute the patch, and could not.\n{{else if (is challenge "not-run")}}\n- \u26A0\uFE0F The challenge did not run: no second model call has read this patch.\n{{/if}}\n{{#each caveats}}\n- \u26A0\uFE0F {{line this}}\n{{/each}}\n{{#if unjudged}}\n- \u26A0\uFE0F bugbot\'s rules could not tell whether this code hides errors. Read it yourself:\n{{#each unjudged}}\n  - {{code this}}\n{{/each}}\n{{/if}}\n{{#if changedTests}}\n\n**An existing test changes,** as a reviewer allowed.\n\n{{expectations changedTests}}\n{{/if}}\n{{#with test}}\n\n{{#if crash}}\nOn the old code, the test set off this crash:\n\n{{fence crash}}\n\nIt then failed with:\n{{else}}\nOn the old code:\n{{/if}}\n\n{{fence failure}}\n\nTo repeat it:\n\n{{fence command}}\n{{/with}}\n{{/with}}\n{{else}}\n**Deferred.** {{line reason}}\n{{#if toAllow}}\n\n**Root cause.** {{line refused.rootCause}}\n\n{{expectations toAllow}}\n\nThe patch passed every other check. {{#if takesCommands}}If the new expectation is right, comment `/bugbot allow {{shortId}}`.{{else}}If the new expectation is right, apply the patch.{{/if}}\n{{/if}}\n\n**Findings.**\n\n{{prose analysis.findings}}\n\n**Proposed solution.**\n\n{{prose analysis.proposedSolution}}\n{{/if}}\n{{#with guess}}\n\n**Probably brought by** (a guess) {{commit}}{{#if subject}} {{code subject}}{{/if}}, of {{date}}.{{#if isInFirstRelease}} It is new in the release where the crash began.{{/if}}{{#if isSuspect}} Sentry suspects it.{{/if}}{{#if wrote}} It last changed {{code wrote}}.{{/if}}\n{{/with}}\n\n**Risks ({{analysis.risk}}).**\n\n{{prose analysis.risks}}\n{{#if refusedDiff}}\n\n<details><summary>The patch, which is not applied</summary>\n\n{{diff refusedDiff}}\n\n</details>\n{{else if hasLongDiff}}\n\nThe patch does not fit here. It is among the run\'s files, in `patches/`.\n{{/if}}\n{{#if stack}}\n\n<details><summary>Stack trace</summary>\n\n{{fence stack}}\n\n</details>\n{{/if}}\n',
  "pull-notices.hbs": "{{#if isEmptied}}\n**Nothing is left in this pull request, so bugbot closed it.**\n\n{{/if}}\n{{#if isUnproved}}\n> [!NOTE]\n> The branch was changed by a person after bugbot's proof, which does not cover that change.\n\n{{/if}}\n{{#if stillResolved}}\n> [!WARNING]\n> An older commit's message would still resolve {{ids stillResolved}} in Sentry, though the patch is gone. Squash, and take that line out of the message, or reopen the issue after the merge.\n\n{{/if}}\n{{#if declined}}\nTaken out by a maintainer, and remembered as declined: {{ids declined}}.\n\n{{/if}}\n{{#if needless}}\nTaken out since the base branch no longer needs the patch or it built on a dropped one, and not counted as declined: {{ids needless}}.\n\n{{/if}}\n{{#if unnoted}}\nThe notes of {{ids unnoted}} are gone from the branch or cannot be read, so bugbot can show no proof for them.\n{{/if}}\n",
  "pull-request.hbs": "{{#if objections}}\n> [!WARNING]\n> **This is a draft: check it yourself before you merge.**\n{{#each objections}}\n> - {{why}}: {{#each shortIds}}{{#unless @first}}, {{/unless}}`{{this}}`{{/each}}{{#if more}} and {{more}} more{{/if}}.\n{{/each}}\n\n{{/if}}\n{{#if notices}}\n{{notices}}\n\n{{/if}}\n{{#if rows}}\n{{#if compact}}\n| Issue | Outcome |\n| --- | --- |\n{{#each rows}}\n| `{{shortId}}` | {{outcome}} |\n{{/each}}\n{{else}}\n| Issue | Crash | Events | Outcome |\n| --- | --- | --: | --- |\n{{#each rows}}\n| {{link shortId url}} | {{text title}} | {{events}} | {{badge}} |\n{{/each}}\n{{/if}}\n{{/if}}\n{{#if moreRows}}\n\n\u2026and {{moreRows}} more, which the run's report lists.\n{{/if}}\n{{#each sections}}\n\n{{this}}\n{{/each}}\n{{#if moreSections}}\n\nThe details of {{moreSections}} more issue(s) do not fit here. Their notes are in `.bugbot/` on this branch.\n{{/if}}\n{{#if recipe}}\n\n### How the tests were run\n\nA model proposed this recipe, and bugbot saw it work. Read it, and keep it in `.bugbot/config.yml`:\n\n{{fence recipe}}\n{{/if}}\n{{#if fixed}}\n\n{{#each fixed}}\nFixes {{this}}.\n{{/each}}\n{{/if}}\n\n<sub>A model proposed these changes, and bugbot checked them. Read them before you merge.</sub>\n{{#if takesCommands}}\n<sub>With write permission, review this pull request or comment: `/bugbot <wish or question>` \xB7 `/bugbot drop <short id>` takes a fix out \xB7 `/bugbot allow <short id>` lets a fix change an existing test \xB7 `/bugbot rebase`</sub>\n{{/if}}\n",
  "report.hbs": "# {{heading}}\n{{#if error}}\n\n**The run did not finish.** {{line error.message}}\n{{/if}}\n{{#each pullRequests}}\n\nPull request: <{{url}}>\n{{/each}}\n{{#if branch}}\n\nBranch: {{code branch}}\n{{/if}}\n{{#if dryRun}}\n\nThis was a dry run: nothing was published.\n{{/if}}\n{{#if body}}\n\n{{body}}\n{{/if}}\n{{#if left}}\n\n## Not worked on to the end\n\n{{#each left}}\n- `{{shortId}}` {{outcome}}: {{line reason}}\n{{/each}}\n{{#if moreLeft}}\n- \u2026and {{moreLeft}} more, which `report.json` lists.\n{{/if}}\n{{/if}}\n\nModel usage: {{usage}}.\n{{#if totals}}\n\n## Before this run\n\n{{totalsTable totals}}\n{{/if}}\n{{#if trackRecord}}\n\nThe last {{trackRecord}}. A run looks up only the latest merged fixes, and `bugbot status` all of them.\n{{/if}}\n",
  "scorecard.hbs": "# {{text heading}}\n{{#if error}}\n\n**The run did not finish.** {{line error.message}}\n{{/if}}\n{{#if crashes}}\n\nEach crash was given to bugbot on the commit before the team's fix. Nothing was published.\n\n| |{{#each models}} {{text this}} |{{/each}}\n| --- |{{#each models}} --- |{{/each}}\n{{#each totals}}\n| {{label}} |{{#each cells}} {{this}} |{{/each}}\n{{/each}}\n\nIn brackets: the 95% interval of the rate.\n{{#unless knownFix}}\nA fix **agrees** where the team's own test passes with it, and **differs** where that test fails: it is\nwrong, or chose another behaviour, so read both diffs. It is **unjudged** where that test cannot tell.\n{{/unless}}\n{{#if cautions}}\n\n{{#each cautions}}\n- {{this}}\n{{/each}}\n{{/if}}\n\n## The crashes\n\n| The team's commit |{{#if compares}} Model |{{/if}} Outcome | The team's test |{{#unless knownFix}} Cost |{{/unless}} Time |\n| --- |{{#if compares}} --- |{{/if}} --- | --- |{{#unless knownFix}} --- |{{/unless}} --- |\n{{#each crashes}}\n{{#each results}}\n| {{#if @first}}{{cell ../commit}} {{text ../subject}}{{/if}} |{{#if @root.compares}} {{text model}} |{{/if}} {{outcome}} | {{#if (is verdict \"differs\")}}**differs**{{else}}{{verdict}}{{/if}} |{{#unless @root.knownFix}} {{cost}} |{{/unless}} {{time}} |\n{{/each}}\n{{/each}}\n{{#each crashes}}\n\n### {{code commit}} {{text subject}}\n\nThe crash: {{#if exception}}{{code exception}}, {{/if}}{{#if shortId}}from Sentry's {{code shortId}}{{else}}thrown by the team's test{{/if}}.\n{{#if teamDiff}}\n\n<details><summary>The team's diff</summary>\n\n{{diff teamDiff}}\n\n</details>\n{{/if}}\n{{#each results}}\n\n**{{#if @root.compares}}{{text model}}: {{/if}}{{outcome}}{{#if verdict}}, {{verdict}}{{/if}}.** {{line reason}}\n{{#if verdictReason}}\n\n{{line verdictReason}}\n{{/if}}\n{{#if this.diff}}\n\n<details><summary>{{#if @root.knownFix}}The part that bugbot judged{{else}}bugbot's diff{{/if}}</summary>\n\n{{diff this.diff}}\n\n</details>\n{{/if}}\n{{#if out}}\n\nLogs: {{code out}}\n{{/if}}\n{{/each}}\n{{/each}}\n{{else}}\n\nNo past crash with a known fix was found.\n{{/if}}\n{{#if passedOver}}\n\n## Looked at, and not replayed\n\n{{#each passedOver}}\n- {{#if commit}}{{code commit}} {{/if}}{{text subject}}: {{line reason}}\n{{/each}}\n{{/if}}\n{{#each notes}}\n\n{{line this}}\n{{/each}}\n{{#if reused}}\n\nFrom earlier runs: {{reused}}. `--fresh` tries them again.\n{{/if}}\n{{#if spent}}\n\nThis run's model usage: {{spent}}.\n{{/if}}\n",
  "status.hbs": "# What bugbot's fixes are worth\n{{#if totals}}\n\n{{totalsTable totals}}\n{{/if}}\n\n{{#if rows}}\n| Issue | Crash | State | Evidence | Events a day | Users | Pull request |\n| --- | --- | --- | --- | --: | --: | --- |\n{{#each rows}}\n| {{link shortId url}} | {{text title}} | {{state}} | {{evidence}} | {{eventsPerDay}} | {{users}} | <{{pullRequest.url}}> |\n{{/each}}\n{{else}}\nNo pull request of the last 90 days holds a fix.\n{{/if}}\n{{#if moreRows}}\n\n\u2026and {{moreRows}} more, which `report.json` lists.\n{{/if}}\n",
  "totals.hbs": "Of the pull requests opened in the last 90 days. Runs that opened none are not counted.\n\n| Figure | Total |\n| --- | --: |\n{{#each rows}}\n| {{figure}} | {{value}} |\n{{/each}}\n"
};

// packages/fix/src/follow-up/publish/markdown.ts
var MAX_NAMED_ISSUES = 20;
var renderAnswer = markdownTemplate(embedded["answer.hbs"], { ids });
var renderNotices = markdownTemplate(embedded["pull-notices.hbs"], { ids });
function ids(shortIds2) {
  const named2 = shortIds2.slice(0, MAX_NAMED_ISSUES).map((shortId) => `\`${shortId}\``);
  const more = shortIds2.length - named2.length;
  return named2.join(", ") + (more > 0 ? ` and ${more} more` : "");
}

// packages/fix/src/follow-up/publish/answers.ts
var MAX_QUOTE_LENGTH = 200;
var MAX_PROOFS = 10;
var MAX_ACTIONS_PER_ANSWER = 3;
var NO_DETAILS = { shortIds: [], answer: null, failure: null, houseRule: null };
function settledNotice({ kind, reason, ...task }) {
  return { ...NO_DETAILS, tasks: [task], kind, outcome: "declined", reason, isPushed: false };
}
function answersFor(settled, head) {
  const pairs = settled.flatMap((action) => action.tasks.map((task) => ({ action, task })));
  const byMessage = groupBy(
    pairs,
    ({ task: { origin } }) => origin ? `${origin.message.kind}-${origin.message.threadId ?? origin.message.id}` : ""
  );
  return [...byMessage.values()].flatMap((all) => {
    const actions = [...new Set(all.map(({ action }) => action))];
    return chunks(actions, MAX_ACTIONS_PER_ANSWER).map((some) => {
      const own = all.filter(({ action }) => some.includes(action));
      const key = formatAnswerMarker(own.map(({ action, task }) => ({ ...action, id: task.id })));
      const origin = own.at(-1)?.task.origin ?? null;
      const quote = origin?.message.kind === "inline" ? "" : origin?.text ?? "";
      const text = answerText(some, head, oneLine(quote, MAX_QUOTE_LENGTH));
      return { to: origin?.message ?? null, key, body: `${key}

${text}` };
    });
  });
}
function answerText(actions, given, quote) {
  const head = actions.some(({ isPushed }) => isPushed) ? given : null;
  const proofs = (head?.verdicts ?? []).flatMap(
    (verdict) => verdict.outcome === "fixed" ? { ...verdict, ...verdict.proof } : []
  );
  const concerned = new Set(actions.flatMap(({ shortIds: shortIds2 }) => shortIds2));
  proofs.sort((a, b) => Number(concerned.has(b.shortId)) - Number(concerned.has(a.shortId)));
  return renderAnswer({
    quote,
    actions: actions.map((action) => ({
      ...action,
      heading: headingOf(action),
      commit: action.isPushed ? head?.commit?.slice(0, 7) : null,
      isUnchanged: action.outcome === "failed"
    })),
    proofs: proofs.slice(0, MAX_PROOFS),
    moreProofs: Math.max(0, proofs.length - MAX_PROOFS),
    stillResolved: actions.some(({ kind }) => kind !== "revise") ? head?.stillResolved : [],
    isEmptied: head?.isEmptied
  });
}
function headingOf({ outcome, isPushed, answer }) {
  if (outcome === "done") return isPushed ? "Done" : answer ? null : "No change";
  return outcome === "declined" ? "Not done" : "This did not work";
}
function chunks(items, size) {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, at) => items.slice(at * size, (at + 1) * size));
}

// packages/fix/src/report/markdown.ts
var renderChangedTests = markdownTemplate(embedded["changed-tests.hbs"]);
var renderTotals = markdownTemplate(embedded["totals.hbs"]);
var helpers = {
  totalsTable: (rows) => renderTotals({ rows }),
  link: issueLink,
  diff: (text) => markdownFence(text, "diff"),
  expectations: (tests) => renderChangedTests({ tests })
};
var renderPullRequest = markdownTemplate(embedded["pull-request.hbs"], helpers);
var renderIssueSection = markdownTemplate(embedded["issue-section.hbs"], helpers);
var renderReport = markdownTemplate(embedded["report.hbs"], helpers);
var renderStatus = markdownTemplate(embedded["status.hbs"], helpers);
function issueLink(shortId, url2) {
  const isPlain = url2 !== null && /^https?:\/\/[\w.~:/?=&%-]+$/.test(url2);
  return isPlain ? `[\`${shortId}\`](${url2})` : `\`${shortId}\``;
}

// packages/fix/src/publish/stack-trace.ts
var MAX_EXCEPTIONS = 3;
var MAX_LINES2 = 12;
function stackTrace(event) {
  const shown = event.exceptions.slice(-MAX_EXCEPTIONS).reverse();
  const lines = shown.flatMap(({ type, value, frames }, index) => [
    (index > 0 ? "Caused by: " : "") + oneLine([type, value].filter(Boolean).join(": "), 300),
    ...frameLines(frames.toReversed())
  ]);
  return lines.join("\n") || oneLine(event.message ?? "", 300);
}
function frameLines(frames) {
  const knowsOwn = frames.some(isOwn);
  const rows = [];
  for (const [index, frame] of frames.entries()) {
    const folds = index > 0 && knowsOwn && !isOwn(frame);
    const last = rows.at(-1);
    if (folds && last?.folds) last.count++;
    else rows.push({ first: frame, count: 1, folds });
  }
  const more = rows.slice(MAX_LINES2).reduce((sum2, { count }) => sum2 + count, 0);
  return [
    ...rows.slice(0, MAX_LINES2).map(
      ({ first, count, folds }) => folds ? `    \u2026 ${count} library frame${count > 1 ? "s" : ""}` : frameLine(first)
    ),
    ...more > 0 ? [`    \u2026 ${more} more`] : []
  ];
}
function isOwn({ path: path3, inApp }) {
  return path3 !== null || inApp === true;
}
function frameLine(frame) {
  const place = [frame.path ?? frame.filename ?? frame.module, frame.line].filter(Boolean).join(":");
  return `    at ${oneLine(`${frame.function ?? "<anonymous>"} (${place})`, 200)}`;
}

// packages/fix/src/publish/pull-request-text.ts
var SLACK = 2e3;
var MAX_UNNOTED_ROWS = 20;
var MAX_NAMED_ISSUES2 = 20;
var MEANINGS = {
  reproduced: "The new test throws this crash on the old code, and passes with the patch.",
  tested: "The new test fails on the old code and passes with the patch, but this crash was not seen.",
  finding: "The new test fails on the old code and passes with the patch.",
  untested: "No test has shown that this patch stops the crash, so a merge leaves the issue open in Sentry."
};
var OBJECTIONS = {
  "No test shows that the patch works": ({ proof }) => proof.evidence === "untested",
  "The challenge gave no answer": ({ challenge: challenge2 }) => challenge2 === "not-run"
};
function isDraft(results) {
  return objections(results).length > 0;
}
function callsItselfDraft(body) {
  const [top = ""] = body.split(/^\|/m, 1);
  return Object.keys(OBJECTIONS).some((why) => top.includes(`> - ${why}`));
}
function pullRequestTitle(results) {
  const count = (outcome) => results.filter((one) => isNoted(one) && one.verdict.outcome === outcome).length;
  const parts = Object.entries({ fix: count("fixed"), investigate: count("deferred") }).filter(([, issues]) => issues > 0).map((part) => part.join(" "));
  return `${fixPrefix(results)} batch ${parts.join(" + ")} issue(s)`;
}
function pullRequestBody(results, marker = "", recipe, notices = "") {
  const noted = results.filter(isNoted);
  const others = results.filter((result) => !isNoted(result));
  const fixed = noted.flatMap(({ verdict }) => resolvesIssue(verdict) ? verdict.shortId : []);
  const view = {
    objections: objections(results),
    notices,
    takesCommands: marker !== "",
    compact: false,
    rows: [...noted, ...others.slice(0, MAX_UNNOTED_ROWS)].map(row),
    moreRows: Math.max(0, others.length - MAX_UNNOTED_ROWS),
    sections: new Array(),
    moreSections: 0,
    recipe: recipe ? configLines(recipe) : null,
    fixed
  };
  const roomLeft = () => MAX_BODY_LENGTH - SLACK - marker.length - renderPullRequest(view).length;
  view.compact = roomLeft() < MAX_BODY_LENGTH / 2;
  while (roomLeft() < 0 && view.rows.length > 0) {
    view.moreRows += view.rows.splice(Math.floor(view.rows.length / 2)).length;
  }
  view.sections = sectionsWithin(roomLeft(), noted, view.takesCommands);
  view.moreSections = noted.length - view.sections.length;
  return `${marker}

${withoutSentryLinks(renderPullRequest(view), fixed)}`.trimStart();
}
function sectionsWithin(limit, noted, takesCommands) {
  const render3 = (result, showsDiff) => withoutSentryLinks(renderIssueSection({ ...sectionView(result, showsDiff), takesCommands }));
  const sections = [];
  let room = limit;
  for (const result of noted) {
    const text = render3(result, false);
    if (text.length + 2 > room) break;
    room -= text.length + 2;
    sections.push({ result, text });
  }
  return sections.map(({ result, text }) => {
    const full = "refused" in result.verdict ? render3(result, true) : text;
    if (full.length - text.length > room) return text;
    room -= full.length - text.length;
    return full;
  });
}
function objections(results) {
  const fixes = results.flatMap(({ verdict }) => verdict.outcome === "fixed" ? verdict : []);
  return Object.entries(OBJECTIONS).flatMap(([why, holds]) => {
    const all = fixes.filter(holds).map(({ shortId }) => shortId);
    const shortIds2 = all.slice(0, MAX_NAMED_ISSUES2);
    return all.length > 0 ? { why, shortIds: shortIds2, more: all.length - shortIds2.length } : [];
  });
}
function row({ issue, verdict }) {
  return {
    ...issue,
    title: oneLine(issue.title, 80),
    events: issue.events?.toLocaleString("en-US") ?? "",
    outcome: verdict.outcome,
    badge: badge(verdict)
  };
}
function badge(verdict) {
  if (verdict.outcome === "fixed") return `\u2705 fixed (${verdict.proof.evidence})`;
  if (testsToAllow(verdict).length > 0) return "\u270B deferred (changes an existing test)";
  const icon = { deferred: "\u{1F4DD}", skipped: "\u23ED\uFE0F", failed: "\u274C" }[verdict.outcome];
  return `${icon} ${verdict.outcome} (${verdict.cause})`;
}
function proofView({ shortId, proof, challenge: challenge2 }) {
  const meaning = MEANINGS[isFinding({ shortId }) ? "finding" : proof.evidence];
  return { ...proof, challenge: challenge2, meaning };
}
function testsToAllow(verdict) {
  return verdict.outcome === "deferred" && verdict.refused?.changedTests || [];
}
function sectionView({ issue, event, verdict, guess }, showsDiff) {
  const diff = verdict.outcome === "deferred" && verdict.refused?.diff;
  const toAllow = testsToAllow(verdict);
  return {
    ...verdict,
    guess: guess ? { ...guess, commit: guess.commit.slice(0, 12) } : null,
    toAllow,
    refusedDiff: showsDiff && diff,
    hasLongDiff: !!diff || toAllow.length > 0,
    url: issue.url,
    title: oneLine(issue.title, 120),
    isFixed: verdict.outcome === "fixed",
    proof: verdict.outcome === "fixed" ? proofView(verdict) : null,
    stack: event && !isFinding(issue) ? stackTrace(event) : null
  };
}

// packages/fix/src/follow-up/publish/description.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// packages/fix/src/follow-up/publish/pull-job.ts
function markerOf(body, { number: number2 }) {
  const marker = readMarker(body);
  if (marker) return marker;
  throw new BugbotError(
    "provider",
    `Pull request ${number2} has lost the hidden first line of its description. Restore it from the description's edit history.`
  );
}
function groupWith({ plan }, shortId) {
  return plan.groups.find(({ issues }) => issues.some(({ issue }) => issue.shortId === shortId));
}
function resultsOn(pull, branch, fresh = []) {
  const briefed = pull.plan.groups.flatMap(({ issues }) => issues);
  return branch.shortIds.flatMap((shortId) => {
    const noted = branch.notes.get(shortId);
    const record2 = noted?.note.record;
    const verdict = fresh.find((one) => one.shortId === shortId) ?? noted?.verdict;
    const planned = pull.plan.issues.find((issue2) => issue2.shortId === shortId);
    const fromNote = record2 && {
      ...{ users: null, firstSeen: null, lastSeen: null },
      shortId,
      project: noted.path.split("/")[1] ?? "",
      id: record2.id ?? planned?.id ?? null,
      title: record2.title,
      url: record2.url,
      events: record2.events
    };
    const issue = fromNote ?? planned;
    const { event = null, background } = briefed.find((one) => one.issue.shortId === shortId) ?? {};
    const guess = is(ChangeSchema, record2?.guess) ? record2.guess : likelyCause(background?.changes);
    const known = { event, guess, remarks: record2?.remarks };
    return issue && verdict ? [{ issue, ...known, verdict }] : [];
  });
}

// packages/fix/src/follow-up/publish/description.ts
async function describe(job, old, now) {
  const { branch, head } = now;
  const noted = resultsOn(job.pull, branch);
  const results = await Promise.all(noted.map((result) => safeResult(job.context, result)));
  const verdicts = results.map(({ verdict }) => verdict);
  const unnoted = branch.shortIds.filter((one) => !verdicts.some(({ shortId }) => shortId === one));
  const facts = nextFacts(job, old, now);
  const stays = (mark, shortId) => mark === "timeout" ? !branch.shortIds.includes(shortId) : unnoted.includes(shortId);
  const kept = marksOf(old).filter(({ mark, shortId }) => stays(mark, shortId));
  const named2 = [...namesIn(old), ...results.map(({ issue }) => issue).filter(({ id }) => id)];
  const notices = renderNotices({
    ...takenOut(facts),
    isEmptied: false,
    isUnproved: branch.peoplesCommits.includes(head),
    stillResolved: branch.stillResolved,
    unnoted
  });
  const marker = formatMarker(facts, verdicts, named2, kept);
  return {
    title: hasSameIssues(old, branch) ? void 0 : titleOf2(branch, noted),
    body: pullRequestBody(results, marker, old.recipe, notices),
    isDraft: isDraft(results)
  };
}
function emptiedMarker(job, old, now, trailers) {
  return { ...old, ...nextFacts(job, old, now), issues: {}, emptied: trailers };
}
function emptiedBody(marker) {
  const nothing = { isUnproved: false, stillResolved: [], unnoted: [] };
  const notices = renderNotices({ ...takenOut(marker), ...nothing, isEmptied: true });
  return `${formatMarker(marker, [], namesIn(marker))}

${notices}`;
}
function nextFacts({ context }, old, now) {
  const { branch, head, costUsd } = now;
  const isGone = ({ shortId }) => !branch.shortIds.includes(shortId);
  const gone = marksOf(old).filter((one) => one.mark !== "timeout" && isGone(one));
  const isNeedless = ({ shortId }) => now.needless.includes(shortId);
  const date = context.now().toISOString();
  const declined = [
    ...(old.declined ?? []).filter(isGone),
    ...gone.filter((one) => !isNeedless(one)).map(({ shortId, mark }) => ({ shortId, was: mark, date, commit: now.previous ?? old.head }))
  ];
  const needless = [
    ...(old.needless ?? []).filter((shortId) => isGone({ shortId })),
    ...gone.filter(isNeedless).map(({ shortId }) => shortId)
  ];
  const counted2 = /* @__PURE__ */ new Set([
    ...marksOf(old).flatMap(({ mark, shortId }) => mark === "timeout" ? [] : shortId),
    ...Object.values(takenOut(old)).flat()
  ]);
  const added = branch.shortIds.filter((shortId) => !counted2.has(shortId));
  return {
    ...{ run: old.run, recipe: old.recipe, impact: old.impact, head },
    attempted: old.attempted === void 0 ? void 0 : old.attempted + added.length,
    costUsd: old.costUsd === null || costUsd === null ? null : old.costUsd + costUsd,
    followUps: costUsd ? [...old.followUps ?? [], { at: date, costUsd }] : old.followUps,
    declined: declined.length > 0 ? declined : void 0,
    needless: needless.length > 0 ? needless : void 0
  };
}
function takenOut({ declined = [], needless = [] }) {
  return { declined: declined.map(({ shortId }) => shortId), needless };
}
function marksOf({ issues }) {
  return MARKS.flatMap((mark) => (issues[mark] ?? []).map((shortId) => ({ mark, shortId })));
}
function namesIn({ ids: ids2 = {} }) {
  return Object.entries(ids2).map(([shortId, id]) => ({ shortId, id }));
}
function hasSameIssues(old, { shortIds: shortIds2, deferred }) {
  const before = marksOf(old).filter(({ mark }) => mark !== "timeout");
  return isDeepStrictEqual2(
    new Map(before.map(({ shortId, mark }) => [shortId, mark === "deferred"])),
    new Map(shortIds2.map((shortId) => [shortId, deferred.includes(shortId)]))
  );
}
function titleOf2({ fixes, deferred }, results) {
  if (results.length === 0) return void 0;
  const [only, ...others] = fixes;
  if (!only || others.length + deferred.length > 0) return pullRequestTitle(results);
  return fixCommitMessage(results, only.subject).split("\n", 1).join();
}

// packages/fix/src/follow-up/publish/inspect-revision.ts
var MAX_REASON_LENGTH = 2e3;
var MAX_ANSWER_LENGTH = 4e3;
var MAX_FAILURE_LENGTH = 2e3;
var MAX_RULE_LENGTH = 300;
function inspectActions(job, actions) {
  const open = new Map(job.pull.tasks.map((task) => [task.id, task]));
  const { secrets } = job.context;
  const prose = async (text, max) => text && hide(job, await safeProse(text, secrets, max));
  const settled = actions.flatMap(({ taskIds, ...action }) => {
    const tasks = [...new Set(taskIds)].flatMap((id) => open.get(id) ?? []);
    for (const { id } of tasks) open.delete(id);
    return tasks[0] ? { ...action, kind: tasks[0].kind, tasks } : [];
  });
  return Promise.all(
    settled.map(async ({ reason, answer, failure, houseRule, ...action }) => ({
      ...action,
      reason: hide(job, await safeLine(reason, secrets, MAX_REASON_LENGTH)),
      answer: await prose(answer, MAX_ANSWER_LENGTH),
      failure: await prose(failure, MAX_FAILURE_LENGTH),
      houseRule: houseRule && hide(job, await safeLine(houseRule, secrets, MAX_RULE_LENGTH))
    }))
  );
}
async function inspectChange(job, before, revision) {
  const { context, pull } = job;
  const patched = revision.edits.flatMap((edit) => edit.kind === "with" ? edit.shortIds : []);
  const refusals = [];
  const check = async (under, patch, shortIds2) => {
    const groups = new Set(shortIds2.flatMap((shortId) => groupWith(pull, shortId) ?? []));
    const refusal2 = await refusalFor(context, [...groups], under, patch);
    if (refusal2) refusals.push(refusal2);
    return refusal2;
  };
  const branch = await before.replay(revision.edits, check).catch((error) => {
    if (error instanceof BugbotError && refusals.length > 0) return error.message;
    throw error;
  });
  if (typeof branch === "string") return branch;
  const fresh = await safeVerdicts(job, branch, revision);
  const unproved = branch.shortIds.filter((shortId) => {
    const isNew = patched.includes(shortId) || !before.shortIds.includes(shortId);
    return isNew && !fresh.some((verdict) => verdict.shortId === shortId);
  });
  if (unproved.length > 0) return `No proof came with the change to ${unproved.join(", ")}.`;
  const isGone = (one) => before.shortIds.includes(one) && !branch.shortIds.includes(one);
  return { branch, verdicts: fresh, needless: revision.needless.filter(isGone) };
}
async function safeVerdicts(job, branch, { verdicts }) {
  const { context, pull } = job;
  const safe = branch.shortIds.map(async (shortId) => {
    const outcome = branch.deferred.includes(shortId) ? "deferred" : "fixed";
    const given = verdicts.findLast((one) => one.shortId === shortId);
    const issue = pull.plan.issues.find((one) => one.shortId === shortId);
    if (!issue || given?.outcome !== outcome) return [];
    const group = groupWith(pull, shortId);
    const own = group ? groupContext(context, group) : context;
    const checked2 = await withCheckedPatch(own, branch.tree, given);
    const hidden = hideInVerdict(hiddenWordsOf(group), checked2);
    const { verdict } = await safeResult(context, { issue, event: null, verdict: hidden });
    return hasNote(verdict) ? [verdict] : [];
  });
  return (await Promise.all(safe)).flat();
}
function hide({ pull }, text) {
  return hideWordsOfAll(pull.plan.groups, text);
}

// packages/fix/src/follow-up/publish/noted-answers.ts
var MAX_WISH_LENGTH2 = 1e3;
var MAX_NEW_REMARKS = 6;
var REASONS = {
  revise: "The patch is revised. The description has its proof.",
  drop: "It is taken out. The description says what went.",
  allow: "The patch is in, with its change to the existing test. The description has its proof.",
  repair: "The patch is revised to repair the failed checks. The description has its proof.",
  rebase: "The branch is up to date with its base branch, and was proved again."
};
function withWishes(job, branch, { shortId, settled }) {
  const concerns = ({ shortIds: shortIds2 }) => {
    const staying = shortIds2.filter((one) => branch.shortIds.includes(one));
    return staying.length > 0 ? staying.includes(shortId) : shortId === branch.shortIds[0];
  };
  const added = settled.filter((action) => action.kind === "revise" && concerns(action)).flatMap(
    ({ tasks, outcome, isPushed, reason, answer, houseRule }) => tasks.flatMap(
      ({ id: task, origin }) => origin ? {
        author: origin.author,
        text: hide(job, truncate(origin.text, MAX_WISH_LENGTH2)),
        outcome: outcome === "done" && !isPushed ? "answered" : outcome,
        ...{ reason, task },
        ...{ answer: answer ?? void 0, houseRule: houseRule ?? void 0 }
      } : []
    )
  );
  if (added.length === 0) return null;
  const earlier = branch.notes.get(shortId)?.note.record?.remarks ?? [];
  const kept = added.splice(-MAX_NEW_REMARKS);
  return [...condensed([...earlier, ...added]), ...kept];
}
function unanswered(job, branch, marker) {
  const { secrets } = job.context;
  const remarks = [...branch.notes.values()].flatMap(({ note }) => note.record?.remarks ?? []);
  return Promise.all(
    job.pull.pushed.map(async ({ kind, ...task }) => {
      const remark = remarks.find((one) => one.task === task.id);
      const outcome = parse(fallback(ActionOutcomeSchema, "done"), remark?.outcome);
      const reason = remark?.reason ?? (marker.emptied ? "" : REASONS[kind]);
      return {
        ...NO_DETAILS,
        ...{ tasks: [task], kind, outcome },
        isPushed: remark?.outcome === void 0 || remark.outcome === "done",
        reason: await safeLine(reason, secrets),
        answer: remark?.answer ? await safeProse(remark.answer, secrets) : null,
        houseRule: remark?.houseRule ? await safeLine(remark.houseRule, secrets) : null
      };
    })
  );
}

// packages/fix/src/publish/added-line-digests.ts
var MAX_LINES3 = 12;
async function addedLineDigests(repository, base, earlier, patch) {
  const added = {};
  for (const change of patch.filter(({ path: path3 }) => !isTestSide(path3))) {
    const under = earlier.findLast(({ path: path3 }) => path3 === change.path);
    const before = under ? textAfter(under) : await repository.readText(base, change.path);
    const known = new Set(digestsOf(before ?? ""));
    const fresh = new Set(digestsOf(textAfter(change)).filter((digest) => !known.has(digest)));
    if (fresh.size > 0) added[change.path] = [...fresh].slice(0, MAX_LINES3);
  }
  return added;
}
function digestsOf(text) {
  return text.split("\n").flatMap((line) => lineDigest(line) ?? []);
}

// packages/fix/src/publish/note-change.ts
import { readFile as readFile2 } from "node:fs/promises";

// packages/fix/src/history/named-files.ts
var MAX_FILES2 = 200;
var NOT_IN_A_PATH = /[^\p{L}\p{M}\d_./@+-]+/u;
function namedFiles(prose, tracked) {
  const words = new Set(prose.split(NOT_IN_A_PATH).map((word) => word.replace(/\.+$/, "")));
  const paths = new Set([...words].flatMap((word) => /^\.?\//.test(word) ? endsOf(word) : word));
  const named2 = /* @__PURE__ */ new Set();
  const byEnd = /* @__PURE__ */ new Map();
  for (const file of tracked) {
    if (NOT_IN_A_PATH.test(file) ? prose.includes(file) : paths.has(file)) named2.add(file);
    for (const end of endsOf(file).filter((one) => words.has(one) && /[./]/.test(one))) {
      byEnd.set(end, byEnd.has(end) ? null : file);
    }
  }
  for (const file of byEnd.values()) if (file !== null) named2.add(file);
  return [...named2].slice(0, MAX_FILES2);
}
function patchedFiles(diff) {
  const headers = diff.matchAll(/^diff --git (?:a\/(.+) b\/\1|"a\/(.+)" "b\/\2")$/gm);
  return [...headers].map(([, plain, quoted = ""]) => plain ?? unquote(quoted)).slice(0, MAX_FILES2);
}
function unquote(quoted) {
  const bytes = Buffer.from(quoted).toString("latin1").replace(
    /\\([0-7]{3}|["\\])/g,
    (_, escape) => escape.length === 3 ? String.fromCharCode(parseInt(escape, 8)) : escape
  );
  return Buffer.from(bytes, "latin1").toString();
}
function endsOf(path3) {
  return path3.split("/").map((_, index, parts) => parts.slice(index).join("/"));
}

// packages/fix/src/publish/note-change.ts
async function noteChange(context, { tree, date, addedLines: addedLines2, edits }, { issue, event, verdict, guess, remarks = [] }) {
  const { repository, settings } = context;
  const { risk, ...sections } = verdict.analysis;
  const isFixed = verdict.outcome === "fixed";
  const files = [
    ...event ? crashFiles(event) : [],
    ...isFixed ? [] : await filesOfDeferral(context, tree, verdict)
  ];
  const record2 = {
    issue: issue.shortId,
    id: issue.id ?? void 0,
    title: issue.title,
    outcome: verdict.outcome,
    date,
    cause: isFixed ? null : verdict.cause,
    evidence: isFixed ? verdict.proof.evidence : null,
    reason: verdict.reason,
    remarks: remarks.length > 0 ? remarks : void 0,
    url: issue.url,
    events: issue.events,
    period: issue.events === null ? null : settings.period,
    files: await digestFiles(repository, tree, files),
    testFiles: isFixed ? verdict.testFiles : [],
    addedLines: addedLines2,
    edits,
    proseDigest: proseDigest(formatNote({ ...sections, record: null })),
    risk,
    guess,
    proof: isFixed ? { ...verdict.proof, challenge: verdict.challenge } : void 0,
    refused: isFixed ? void 0 : verdict.refused
  };
  return writeText(notePath(issue), formatNote({ ...sections, record: record2 }));
}
async function filesOfDeferral({ repository, out }, tree, { reason, analysis, patchFile: patchFile2 }) {
  const prose = [reason, analysis.findings, analysis.proposedSolution, analysis.risks].join("\n");
  const diff = patchFile2 ? await readFile2(out.path(patchFile2), "utf8").catch(() => "") : "";
  return [...patchedFiles(diff), ...namedFiles(prose, await repository.files(tree))].filter(
    // A note may name itself.
    (file) => !/^\.bugbot\/.+\.md$/.test(file)
  );
}

// packages/fix/src/follow-up/publish/step-message.ts
var RUN_TRAILER = /^Bugbot-(?:Task|Needless): /;
function stepMessage(step, { results, verdicts, baseBranch }) {
  const { kind, shortIds: shortIds2, subject, message } = step;
  const own = results.filter(({ issue }) => shortIds2.includes(issue.shortId));
  if (message && !own.some(({ verdict }) => verdicts.includes(verdict))) return message;
  const plain = (title, trailer, values) => {
    const trailers = values.map((value) => `Bugbot-${trailer}: ${value}
`).join("");
    return withoutSentryLinks(`${commitText(oneLine(title, 200))}

${trailers}`);
  };
  const names = shortIds2.join(" ");
  if (kind === "merge") return plain(`Merge branch '${baseBranch}'`, "Base", [step.merged ?? ""]);
  if (kind === "drop") return plain(`revert: take out ${names}`, "Dropped", shortIds2);
  const [first] = own;
  if (kind === "fix") {
    return first ? fixCommitMessage(own, subject) : plain(`chore: revise ${names}`, "Issue", shortIds2);
  }
  return first?.verdict.outcome === "deferred" && own.length === 1 ? noteCommitMessage(first) : plain(`docs(bugbot): ${names} updated notes`, "Issue", shortIds2);
}
function withRunTrailers(message, run) {
  const paragraphs = message.trimEnd().split("\n\n");
  const trailers = [
    ...(paragraphs.pop() ?? "").split("\n").filter((line) => !RUN_TRAILER.test(line)),
    ...taskTrailers(run?.taskIds ?? []),
    ...(run?.needless ?? []).map((shortId) => `Bugbot-Needless: ${shortId}`)
  ];
  return `${[...paragraphs, trailers.join("\n")].join("\n\n")}
`;
}
function needlessNamedBy(message) {
  return message.match(/(?<=^Bugbot-Needless: )[A-Z0-9_-]+$/gm) ?? [];
}

// packages/fix/src/follow-up/publish/push-change.ts
async function pushChange(job, change, settled) {
  const { context, host, pull } = job;
  const { repository } = context;
  const commits = await createCommits(job, change, settled);
  const local = commits.at(-1);
  if (!local) return null;
  const parts = { repository, host };
  const { branch, baseBranch: base, head: lease } = pull;
  const recheck2 = () => checkBase(parts, { branch: base, commit: change.branch.base });
  await recheck2();
  const ids2 = await pushCommits(parts, { branch, base, commits, lease, recheck: recheck2 });
  return { local, onHost: ids2.at(-1) ?? local };
}
async function createCommits(job, change, settled) {
  const { context, host, pull } = job;
  const { branch, verdicts, needless } = change;
  const results = resultsOn(pull, branch, verdicts);
  const noted = /* @__PURE__ */ new Set();
  const notes = await Promise.all(
    results.map(async (result) => {
      if (branch.leavesNoteDeleted(result.verdict)) return [];
      const { shortId } = result.issue;
      const remarks = withWishes(job, branch, { shortId, settled });
      for (const { task } of remarks ?? []) noted.add(task);
      if (!remarks && !verdicts.includes(result.verdict)) return [];
      return [await rewriteNote(job, branch, { ...result, remarks: remarks ?? result.remarks })];
    })
  );
  const { parent, commits: steps } = await branch.commits(notes.flat());
  const taskIds = settled.flatMap(
    ({ tasks, isPushed }) => tasks.map(({ id }) => id).filter((id) => isPushed || noted.has(id))
  );
  const created = [];
  for (const step of steps) {
    const message = stepMessage(step, { results, verdicts, baseBranch: pull.baseBranch });
    const isHead = step === steps.at(-1);
    const commit = await context.repository.commit({
      tree: step.tree,
      parent: created.at(-1) ?? parent,
      otherParents: step.merged ? [step.merged] : [],
      message: withRunTrailers(message, isHead ? { taskIds, needless } : null),
      author: await host.pushingAuthor(),
      date: new Date(pull.plan.startedAt)
    });
    created.push(commit);
  }
  return created;
}
async function rewriteNote({ context, pull }, branch, result) {
  const { repository, settings } = context;
  const { shortId } = result.issue;
  const old = branch.notes.get(shortId)?.note.record;
  const brief = groupWith(pull, shortId)?.issues.find(({ issue }) => issue.shortId === shortId);
  const remarks = result.remarks ?? (old || !brief ? [] : earlierRemarks(brief));
  const own = { ...context, settings: { ...settings, period: old?.period ?? settings.period } };
  const write = (facts) => noteChange(own, { tree: branch.tree, ...facts }, { ...result, remarks });
  if (result.verdict.outcome === "deferred") {
    return write({ date: old?.date ?? pull.plan.startedAt });
  }
  const { under, patch } = await branch.lift([shortId]);
  return write({
    // After the merge, a fix's note is told from an earlier one by the date in the marker.
    date: markerOf(pull.body, pull).run,
    addedLines: await addedLineDigests(repository, under, [], patch),
    edits: await fixEdits(repository, under, [], patch)
  });
}

// packages/fix/src/follow-up/publish/pull-writer.ts
var PullWriter = class {
  answered = [];
  #job;
  #body;
  constructor(job, body) {
    this.#job = job;
    this.#body = body;
  }
  async finishEarlierRun(now) {
    const { branch, head } = now;
    const marker = this.#marker;
    const settled = await unanswered(this.#job, branch, marker);
    if (marker.emptied) return this.#close(marker, settled);
    if (this.#job.pull.isBodyStale && marker.head !== head) await this.#describe(now);
    const verdicts = branch.shortIds.flatMap((one) => branch.notes.get(one)?.verdict ?? []);
    const commit = branch.peoplesCommits.includes(head) ? null : head;
    await this.#answer(settled, { commit, verdicts, stillResolved: branch.stillResolved });
  }
  /** Gives the new head, where there is one. */
  async publish(before, revision, notices) {
    const job = this.#job;
    const { context, pull } = job;
    const settled = [...await inspectActions(job, revision?.actions ?? []), ...notices];
    const change = revision?.edits.length ? await inspectChange(job, before, revision) : null;
    if (!revision || !change || typeof change === "string") {
      const refusal2 = typeof change === "string" ? await safeProse(change, context.secrets) : null;
      const failure = refusal2 && hide(job, refusal2);
      await this.#answer(
        settled.map((one) => failure ? refused(one, failure) : one),
        null
      );
      return void 0;
    }
    const { branch, verdicts, needless } = change;
    const spent = { needless, costUsd: revision.usage.costUsd, previous: pull.head };
    if (branch.isEmpty && (await context.repository.patch(branch.base, branch.tree)).length === 0) {
      const ids2 = settled.flatMap(({ tasks, isPushed }) => isPushed ? tasks : []);
      const now = { ...spent, branch, head: pull.head };
      const trailers = taskTrailers(ids2.map(({ id }) => id));
      await this.#close(emptiedMarker(job, this.#marker, now, trailers), settled);
      return void 0;
    }
    const pushed = await pushChange(job, change, settled);
    if (!pushed) {
      await this.#answer(settled, null);
      return void 0;
    }
    const tips = { head: pushed.local, baseTip: pull.baseTip };
    const after = await PullBranch.read(context.repository, tips);
    await this.#describe({ ...spent, branch: after, head: pushed.onHost });
    await this.#answer(settled, { commit: pushed.onHost, verdicts, stillResolved: [] });
    return pushed.onHost;
  }
  get #marker() {
    return markerOf(this.#body, this.#job.pull);
  }
  get #pull() {
    return this.#job.host.followUp(this.#job.pull.number);
  }
  /** The body goes last, since it is what tells a later run that the rest is done. */
  async #describe(now) {
    const { title, body, isDraft: isDraft2 } = await describe(this.#job, this.#marker, now);
    const wasDraft = callsItselfDraft(this.#body);
    const isOwnHead = !now.branch.peoplesCommits.includes(now.head);
    if (isDraft2 !== wasDraft || isDraft2 && isOwnHead) await this.#pull.update({ draft: isDraft2 });
    await this.#pull.update({ title, body });
    this.#body = body;
  }
  /** No run looks at a closed pull request, so the answers come first, and before them the record. */
  async #close(marker, settled) {
    await this.#pull.update({ body: emptiedBody(marker) });
    await this.#answer(settled, { commit: null, verdicts: [], stillResolved: [], isEmptied: true });
    this.#body = emptiedBody({ ...marker, emptied: void 0 });
    await this.#pull.close(this.#body);
  }
  async #answer(given, head) {
    const settled = head ? given : given.map((action) => ({ ...action, isPushed: false }));
    for (const answer of answersFor(settled, head)) await this.#pull.ensureAnswer(answer);
    this.answered.push(...settled);
  }
};
function refused(action, failure) {
  if (!action.isPushed) return action;
  const reason = "The last check before the push refused the change.";
  return { ...action, outcome: "failed", reason, failure, answer: null };
}

// packages/fix/src/follow-up/publish/publish-revision.ts
async function publishRevision(context, host, work) {
  const { pull, revision, notices = [] } = work;
  const { repository } = context;
  const { number: number2, head, baseTip } = pull;
  const [state, tips] = await Promise.all([
    host.followUp(number2).state(),
    // What the host tells of a pull request lags behind a push.
    repository.branchTips(host.remote(), [pull.branch])
  ]);
  if (state.state !== "open") return { number: number2, actions: overtaken(revision, "It was closed") };
  const moved = { number: number2, actions: overtaken(revision, "Its branch moved"), hasMoved: true };
  if (tips.get(pull.branch) !== head || state.baseBranch !== pull.baseBranch) return moved;
  for (const commit of [head, baseTip]) await repository.ensureCommit(commit, host.remote());
  const commits = await repository.log(baseTip, head, host.remote());
  const branch = await PullBranch.read(repository, { head, baseTip });
  const writer = new PullWriter({ context, host, pull }, state.body);
  const needless = commits.flatMap(({ message }) => needlessNamedBy(message));
  await writer.finishEarlierRun({ branch, head, needless, costUsd: 0 });
  try {
    const commit = await writer.publish(branch, revision, notices.map(settledNotice));
    const actions = [
      ...writer.answered.map(({ kind, outcome, reason }) => ({ kind, outcome, reason })),
      ...revision ? postponedActions(revision) : []
    ];
    return { number: number2, actions, commit };
  } catch (error) {
    if (error instanceof HeadMoved) return moved;
    throw error;
  }
}
function overtaken(revision, cause) {
  const reason = `${cause} while bugbot worked, so nothing was published.`;
  const all = [...revision?.actions ?? [], ...revision?.postponed ?? []];
  return all.map(({ kind }) => ({ kind, outcome: "failed", reason }));
}

// packages/fix/src/solve/conversation.ts
var MAX_TRANSCRIPT_LENGTH = 8e6;
var OutOfTimeError = class extends Error {
  message = "It ran out of time.";
};
var Conversation = class {
  transcript = "";
  #context;
  #parts;
  #id = null;
  #spentMs = 0;
  constructor(context, parts) {
    this.#context = context;
    this.#parts = parts;
  }
  async ask(schema, prompt) {
    const { settings, now, signal, budget } = this.#context;
    const { agent, box, access, onActivity = () => void 0 } = this.#parts;
    if (budget.exhausted) throw new BugbotError("provider", budget.exhausted);
    const turn = new AbortController();
    const timer = setTimeout(
      () => turn.abort(new OutOfTimeError()),
      // A longer delay would overflow, and fire at once.
      Math.min(settings.issueTimeoutMs - this.#spentMs, 2 ** 31 - 1)
    );
    const started = now();
    try {
      const answer = await askAgent(agent, schema, {
        box,
        access,
        onActivity,
        prompt,
        conversation: this.#id,
        signal: AbortSignal.any([signal, turn.signal]),
        onUsage: (usage) => budget.record(usage),
        onTranscript: (line) => {
          if (this.transcript.length < MAX_TRANSCRIPT_LENGTH) this.transcript += `${line}
`;
        }
      });
      this.#id = answer.conversation;
      return answer.reply;
    } catch (error) {
      throw turn.signal.aborted ? new OutOfTimeError() : error;
    } finally {
      clearTimeout(timer);
      this.#spentMs += now().getTime() - started.getTime();
    }
  }
};

// packages/fix/src/environment/propose-recipe.ts
function recipeProposer(context, agent) {
  const { secrets, signal, out, onProgress } = context;
  const warn = async (text) => onProgress({ type: "warning", message: await safeLine(text, secrets) });
  let round = 0;
  return async ({ box, fixed, tried }) => {
    const conversation = new Conversation(context, { agent, box, access: "read" });
    const safe = tried.map(async (one) => ({
      ...one,
      failure: await safeProse(one.failure, secrets)
    }));
    try {
      const prompt = recipePrompt({ fixed, tried: await Promise.all(safe) });
      const reply = await conversation.ask(RecipeReplySchema, prompt);
      const recipe = {
        setupCommand: reply.setupCommand ?? void 0,
        buildCommand: reply.buildCommand ?? void 0,
        testCommand: reply.testCommand ?? void 0,
        testFileCommand: reply.testFileCommand ?? void 0,
        testReport: reply.testReport ?? void 0,
        testEnv: reply.testEnv
      };
      if (configLines(recipe)) return recipe;
      await warn(`The model proposes no recipe. ${reply.reason}`);
    } catch (error) {
      signal.throwIfAborted();
      await warn(`The model gave no recipe. ${messageOf(error)}`);
    } finally {
      await out.write(`transcripts/recipe-${++round}.jsonl`, conversation.transcript);
    }
    return null;
  };
}

// packages/fix/src/environment/test-problems.ts
var MAX_PROBLEM_LENGTH = 2e3;
function focusOf({ issues: [first] }) {
  return (first && crashFiles(first.event)[0]) ?? "";
}
async function testProblems({ settings, secrets, onProgress }, environment, groups) {
  const safe = (text) => safeLine(text, secrets, MAX_PROBLEM_LENGTH);
  const needsTests = settings.minEvidence !== "untested";
  const noRunner = needsTests && environment.runners.length === 0 ? environment.problem : null;
  const hint = needsTests ? "" : " To go on without them, set min-evidence to untested.";
  const problems = /* @__PURE__ */ new Map();
  for (const group of settings.goesOnWithoutTests ? [] : groups) {
    const problem = environment.problemNear(focusOf(group)) ?? noRunner;
    if (problem === null) continue;
    const [summary, ...log] = problem.split("\n");
    problems.set(
      group.id,
      await safe([`The tests cannot run. ${summary}${hint}`, ...log].join("\n"))
    );
  }
  const [first] = problems.values();
  if (first && problems.size === groups.length) throw new BugbotError("setup", first);
  if (environment.problem !== null) {
    const effect = problems.size > 0 ? "Some issues are skipped" : "Fixes may stay untested";
    onProgress({ type: "warning", message: await safe(`${effect}. ${environment.problem}`) });
  }
  return problems;
}

// packages/fix/src/environment/proof-environment.ts
function lazyProofEnvironment(context, parts) {
  let opened;
  let closed;
  const close = async () => {
    const environment = await opened?.catch(() => null);
    await environment?.close().catch((error) => {
      context.onProgress({ type: "warning", message: `Cleaning up failed: ${messageOf(error)}` });
    });
  };
  return {
    open: (plan, remembered = []) => opened ??= openProofEnvironment(context, parts, plan, remembered),
    close: () => closed ??= close()
  };
}
async function openProofEnvironment(context, { prepare, agent }, plan, remembered) {
  const { repository, settings, out, signal } = context;
  const base = plan.base.commit;
  const read = (file) => repository.readText(base, file);
  const onOutput = (name, text) => out.write(`tests/${name}.log`, text);
  const events = plan.groups.flatMap(({ issues }) => issues.flatMap(eventsOf));
  const [files, conventions] = await Promise.all([repository.files(base), readConventions(read)]);
  const environment = await prepare({
    base,
    focus: plan.groups.map(focusOf),
    isCrash: (failure) => events.some((event) => failsWithCrash(event, failure)),
    remembered: plan.recipe ? [...remembered, plan.recipe] : remembered,
    propose: agent ? recipeProposer(context, agent) : void 0,
    onOutput
  });
  const prover = new Prover({
    environment,
    project: { files, read },
    timeoutMs: settings.testTimeoutMs,
    goesOnWithoutTests: settings.goesOnWithoutTests,
    signal,
    onOutput
  });
  const close = async () => {
    await prover.close();
    await environment.close();
  };
  try {
    const problems = await testProblems(context, environment, plan.groups);
    if (settings.sharesServices) await prover.runBaseSuite();
    else prover.runBaseSuite().catch(() => void 0);
    const { origin, added } = environment.recipe;
    const recipe = origin === "model" || origin === "remembered" ? added : void 0;
    const project = { conventions, testing: testingOf(environment, plan.groups.map(focusOf)) };
    return { base, tests: environment, prover, testProblems: problems, recipe, project, close };
  } catch (error) {
    await close();
    throw error;
  }
}
function testingOf(environment, focus) {
  const commands = environment.runners.map((runner) => ({
    some: runner.command(["FILE"]),
    all: runner.hasSuite ? runner.command(null) : null
  }));
  return { build: environment.buildCommand, commands, checks: environment.checksFor(focus) };
}

// packages/fix/src/solve/spent-between.ts
function spentBetween(before, after) {
  return {
    inputTokens: after.inputTokens - before.inputTokens,
    outputTokens: after.outputTokens - before.outputTokens,
    costUsd: after.costUsd === null ? null : after.costUsd - (before.costUsd ?? 0),
    ...after.countedUsd !== void 0 && {
      countedUsd: after.countedUsd - budgetedUsd(before)
    }
  };
}

// packages/fix/src/solve/crashes-to-prove.ts
function crashesToProve(issues) {
  const withSeveral = issues.filter((one) => eventsOf(one).length > 1);
  return {
    crashes: new Map(issues.map(({ issue, event }) => [issue.shortId, event])),
    variants: new Map(withSeveral.map((one) => [one.issue.shortId, variantsOf(one)]))
  };
}
function variantsOf(briefed) {
  const summaries = variantSummaries(briefed.event, briefed.variants ?? []);
  return eventsOf(briefed).map((event, index) => ({ event, summary: summaries[index] ?? "" }));
}

// packages/fix/src/solve/challenge.ts
var TRIES = 2;
async function challenge(context, { agent, environment, group, name, under, patch, proven, wishes = [] }) {
  const { repository, settings, out, signal, budget, secrets } = context;
  const before = await repository.write(environment.base, under);
  const prompt = challengePrompt({
    additionalInstructions: settings.additionalInstructions,
    issues: group.issues.flatMap(({ issue: { shortId }, brief }) => {
      const proof = proven.proofs.get(shortId);
      if (!proof) return [];
      const unproven = (proof.variants ?? []).flatMap(
        ({ state }, index) => state === "reproduced" ? [] : index + 1
      );
      return { shortId, brief, seen: JSON.stringify(proof, null, 1), unproven };
    }),
    diff: await repository.diff(before, await repository.write(before, patch)),
    wishes,
    stillThrown: proven.stillThrown,
    unjudged: [...new Set([...proven.proofs.values()].flatMap(({ unjudged = [] }) => unjudged))]
  });
  let transcript = "";
  const ask = async () => {
    const checkout = await environment.tests.open(overlay(under, patch), { readOnly: true });
    const conversation = new Conversation(context, { agent, box: checkout.box, access: "read" });
    try {
      return await conversation.ask(ChallengeReplySchema, prompt);
    } finally {
      await checkout.close();
      transcript += conversation.transcript;
      await out.write(`transcripts/${name}-challenge.jsonl`, transcript);
    }
  };
  for (let tries = 1; ; tries++) {
    try {
      const { refuted, reason } = await ask();
      return refuted ? { state: "refuted", reason } : { state: "held" };
    } catch (error) {
      signal.throwIfAborted();
      const reason = await safeLine(budget.exhausted ?? messageOf(error), secrets);
      const isLast = tries === TRIES || !!budget.exhausted;
      const outcome = isLast ? "gave no answer, so its pull request is a draft" : "is tried again";
      const message = `The challenge of ${group.id} ${outcome}. ${reason}`;
      context.onProgress({ type: isLast ? "warning" : "info", message });
      if (isLast) return { state: "not-run", reason };
    }
  }
}

// packages/fix/src/solve/judge.ts
async function judgePatch(context, parts, { number: number2, patch, reply, earlierTests }) {
  const name = `${parts.name}-attempt-${number2}`;
  const claimed = parts.group.issues.filter(({ issue }) => !isUnfixed(reply, issue.shortId));
  const result = await parts.environment.prover.prove({
    name,
    patch,
    under: parts.under,
    testFiles: reply.testFiles,
    earlierTests,
    allowed: parts.allowed,
    ...crashesToProve(claimed),
    watchGreen: context.settings.challenge,
    onPhase: parts.onPhase
  });
  if (result.accepted) return judgeProven(context, { ...parts, name, patch }, reply, result);
  if (!("otherwise" in result)) return result;
  const { otherwise, ...refusal2 } = result;
  const rest = await judgeProven(context, { ...parts, name, patch }, reply, otherwise);
  return rest.accepted ? { ...refusal2, toAllow: otherwise.changedTests } : rest;
}
async function judgeProven(context, parts, reply, proven) {
  const { settings } = context;
  const shortfalls = [...proven.proofs.values()].map((one) => shortfall(one, settings.minEvidence));
  if (shortfalls.every(Boolean)) return { accepted: false, failure: shortfalls[0] ?? "" };
  const { paths, files } = proven.tests;
  if (paths.length + files.length === 0 && !reply.risks.trim()) {
    return { accepted: false, failure: "The patch has no test, and `risks` does not say why." };
  }
  if (!settings.challenge) return { ...proven, accepted: true, challenge: "off" };
  parts.onPhase("challenge");
  const result = await challenge(context, { ...parts, proven });
  if (result.state === "held") return { ...proven, accepted: true, challenge: "held" };
  if (result.state === "refuted") {
    return { accepted: false, failure: `A second reader refuted the patch.

${result.reason}` };
  }
  const caveat = `The challenge gave no answer. ${result.reason}`;
  for (const proof of proven.proofs.values()) proof.caveats = [caveat, ...proof.caveats];
  return { ...proven, accepted: true, challenge: "not-run" };
}
function shortfall({ evidence, caveats }, least) {
  if (EVIDENCE_LEVELS.indexOf(evidence) >= EVIDENCE_LEVELS.indexOf(least)) return null;
  return [`The evidence is ${evidence}, but min-evidence is ${least}.`, ...caveats].join("\n\n");
}
function isUnfixed(reply, shortId) {
  return reply.unfixed.some((given) => given.trim().toUpperCase() === shortId);
}

// packages/fix/src/follow-up/branch/rework.ts
function fixedVerdicts({ verdicts }, { notes }, shortIds2) {
  return shortIds2.flatMap((shortId) => {
    const verdict = verdicts.findLast((one) => one.shortId === shortId) ?? notes.get(shortId)?.verdict;
    return verdict?.outcome === "fixed" ? verdict : [];
  });
}
function allowedTests(tools, branch) {
  const verdicts = fixedVerdicts(tools, branch, branch.shortIds);
  return verdicts.flatMap(({ proof }) => proof.changedTests ?? []);
}
function groupOf({ groups }, shortIds2) {
  const isOwn2 = ({ issue }) => shortIds2.includes(issue.shortId);
  const group = groups.find(({ issues: issues2 }) => issues2.some(isOwn2));
  const issues = groups.flatMap((one) => one.issues.filter(isOwn2));
  return group && issues.length === shortIds2.length ? { ...group, issues } : null;
}
function listed(names) {
  return new Intl.ListFormat("en-GB").format(names);
}
function listedFiles(paths) {
  const named2 = paths.slice(0, 5).map((path3) => `\`${path3.replaceAll("`", "'")}\``);
  return listed(paths.length > 5 ? [...named2, `${paths.length - 5} more`] : named2);
}
function stillResolvedWarning({ stillResolved }, gone) {
  const linked = stillResolved.filter((shortId) => gone.includes(shortId));
  if (linked.length === 0) return [];
  return [
    `The branch has a person's commits, so bugbot rewrote none, and an old commit message would still resolve ${listed(linked)} in Sentry. Squash the pull request and take that line out of the message, or reopen the issue after the merge.`
  ];
}

// packages/fix/src/follow-up/branch/prove-again.ts
var MAX_FAILURE_LENGTH2 = 2e3;
var NO_EVENT = "Its event could not be read again, so the last run of its test was not compared with the crash.";
async function proveAgain(context, tools, branch, known) {
  const proven = known ? [known] : [];
  const verdicts = [...tools.verdicts, ...known?.verdicts ?? []];
  for (const { shortIds: shortIds2 } of branch.fixes) {
    if (known?.verdicts.some(({ shortId }) => shortIds2.includes(shortId))) continue;
    const result = await proveFix(context, { ...tools, verdicts }, branch, shortIds2);
    if (!result.accepted) {
      const reason = `The fix for ${listed(shortIds2)} would no longer pass its proof.`;
      return refusal(context, tools, reason, result.failure);
    }
    proven.push(result);
  }
  return proveTogether(context, tools, branch, proven);
}
async function proveFix(context, tools, branch, shortIds2) {
  const { repository, settings, secrets, onProgress } = context;
  const { prover, base, testProblems: testProblems2 } = await tools.environment(branch.base);
  const earlier = fixedVerdicts(tools, branch, shortIds2);
  const groups = tools.plan.groups.filter(
    ({ issues }) => issues.some(({ issue }) => shortIds2.includes(issue.shortId))
  );
  const problem = groups.map(({ id }) => testProblems2.get(id)).find(Boolean);
  if (problem) return { accepted: false, failure: problem, isFinal: true };
  const { under, patch } = await branch.lift(shortIds2);
  const briefed = groups.flatMap(({ issues }) => issues);
  onProgress({ type: "info", message: `Proving the fix for ${listed(shortIds2)} again.` });
  const result = await prover.prove({
    name: `${shortIds2[0]}-again-${branch.tree.slice(0, 7)}`,
    patch,
    under: await repository.patch(base, under),
    testFiles: earlier.flatMap(({ testFiles }) => testFiles),
    earlierTests: earlier.flatMap(({ testFiles }) => testFiles),
    ...crashesToProve(briefed.filter(({ issue }) => shortIds2.includes(issue.shortId))),
    allowed: allowedTests(tools, branch),
    watchGreen: false,
    onPhase: () => void 0
  });
  if (!result.accepted) return result;
  const verdicts = [];
  for (const old of earlier) {
    const seen = result.proofs.get(old.shortId);
    const tooWeak = seen && shortfall(seen, settings.minEvidence);
    if (tooWeak) return { accepted: false, failure: tooWeak };
    const fresh = seen ?? { ...old.proof, caveats: [...old.proof.caveats, NO_EVENT] };
    const lasting = old.challenge === "not-run" ? old.proof.caveats.slice(0, 1) : [];
    const caveats = [.../* @__PURE__ */ new Set([...lasting, ...fresh.caveats])];
    const variants = fresh.variants ?? old.proof.variants?.map((one) => ({ ...one, state: "unclear" }));
    const proof = await safeProof({ ...fresh, variants, caveats }, secrets);
    const testFiles = result.tests.files.length > 0 ? result.tests.files : old.testFiles;
    const verdict = hideInVerdict(hiddenWordsOf(groups[0]), { ...old, proof, testFiles });
    if (verdict.outcome === "fixed") verdicts.push(verdict);
  }
  return { accepted: true, verdicts, tests: result.tests };
}
async function proveTogether(context, tools, branch, proven) {
  const verdicts = proven.flatMap((fix) => fix.verdicts);
  const done = { outcome: "done", reason: "", branch };
  if (proven.length === 0 || proven.some(({ tests }) => tests.needsInstall)) {
    return { ...done, verdicts, declined: [], needless: [] };
  }
  const { prover, base } = await tools.environment(branch.base);
  const result = await prover.proveTogether(
    `together-${branch.tree.slice(0, 7)}`,
    await context.repository.patch(base, branch.tree),
    proven.map(({ tests }) => tests)
  );
  if (!result.accepted) {
    return refusal(context, tools, "The fixes would no longer pass together.", result.failure);
  }
  const withSuite = verdicts.map(async (verdict) => {
    const proof = { ...verdict.proof, suite: result.suite ?? verdict.proof.suite };
    return { ...verdict, proof: await safeProof(proof, context.secrets) };
  });
  return { ...done, verdicts: await Promise.all(withSuite), declined: [], needless: [] };
}
async function refusal({ secrets }, { plan }, reason, failure) {
  const hidden = hideWordsOfAll(plan.groups, failure);
  return {
    outcome: "failed",
    reason,
    failure: await safeProse(hidden, secrets, MAX_FAILURE_LENGTH2)
  };
}

// packages/fix/src/follow-up/branch/drop-fixes.ts
async function dropFixes(context, tools, branch, wanted) {
  const named2 = wanted.filter((shortId) => branch.shortIds.includes(shortId));
  if (named2.length === 0) {
    const reason2 = `The branch no longer holds ${listed(wanted)}, so there is nothing to take out.`;
    return { outcome: "done", reason: reason2, branch, verdicts: [], declined: [...wanted], needless: [] };
  }
  const rest = await branch.without(named2);
  if (!(rest instanceof PullBranch)) {
    const reason2 = `bugbot cannot take ${listed(named2)} out without undoing later work on the same lines of ${listedFiles(rest.blockedBy)}. The branch has a person's commits, so please revert the fix by hand.`;
    return { outcome: "declined", reason: reason2, failure: null };
  }
  const proven = await (rest.tree === branch.tree ? proveTogether(context, tools, rest, []) : proveAgain(context, tools, rest));
  if (proven.outcome !== "done") {
    const reason2 = `bugbot did not take ${listed(named2)} out. ${proven.reason} Fixes that need each other can be named in one \`/bugbot drop\`.`;
    return { ...proven, reason: reason2 };
  }
  const shared = branch.fixes.filter(({ shortIds: shortIds2 }) => shortIds2.some((one) => named2.includes(one))).flatMap(({ shortIds: shortIds2 }) => shortIds2.filter((one) => !named2.includes(one)));
  const gone = branch.shortIds.filter((one) => !rest.shortIds.includes(one));
  const dependent = gone.filter((one) => !named2.includes(one) && !shared.includes(one));
  const sentences = [
    `Took ${listed(named2)} out, and remembered that as declined.`,
    shared.length > 0 && `The same commit fixed ${listed(shared)}, so that is declined too.`,
    dependent.length > 0 && `The fix for ${listed(dependent)} built on its lines and went with it. A later run takes that again.`,
    proven.verdicts.length > 0 && "What is left was proved again.",
    ...stillResolvedWarning(rest, gone)
  ];
  const reason = sentences.filter(Boolean).join(" ");
  return { ...proven, reason, declined: [.../* @__PURE__ */ new Set([...wanted, ...shared])], needless: dependent };
}

// packages/fix/src/solve/attempt-verdicts.ts
var MAX_FAILURE_LENGTH3 = 2e3;
async function attemptVerdicts({ secrets, settings }, { reply, judgement, needs }, group) {
  const reason = await safeLine(reply.reason, secrets);
  const analysis = await safeAnalysis(reply, secrets);
  const changedTests = judgement && "toAllow" in judgement ? judgement.toAllow : [];
  const { diff = null } = group;
  const kept = { diff, rootCause: reason, testFiles: reply.testFiles, changedTests };
  const refused2 = (diff || changedTests.length > 0) && {
    refused: await safeRefused(kept, secrets)
  };
  const verdictOn2 = async (shortId) => {
    const common2 = { shortId, reason, analysis, patchFile: group.patchFile };
    const deferred = { ...common2, outcome: "deferred" };
    const failed2 = async (failure) => ({
      ...checksFailed(common2, await safeProse(failure, secrets, MAX_FAILURE_LENGTH3)),
      ...refused2
    });
    if (reply.decision === "already-fixed") return { ...deferred, cause: "already-fixed" };
    if (reply.decision === "defer" || isUnfixed(reply, shortId)) {
      const why = needs ? await safeLine(`${needs} ${reason}`, secrets) : reason;
      return { ...deferred, cause: "agent", reason: why, patchFile: null };
    }
    if (!judgement) {
      const why = `The change is too risky. ${reason}`;
      return { ...deferred, ...refused2, cause: "high-risk", reason: why };
    }
    if ("toAllow" in judgement) {
      const why = await safeLine(judgement.failure, secrets);
      return { ...deferred, ...refused2, cause: "checks-failed", reason: why };
    }
    if (!judgement.accepted) return failed2(judgement.failure);
    const proof = judgement.proofs.get(shortId);
    if (!proof) throw new Error(`${shortId} was accepted with no proof.`);
    const tooWeak = shortfall(proof, settings.minEvidence);
    if (tooWeak) return failed2(tooWeak);
    return {
      ...common2,
      // The agent's own `Fixes ID` would stand in the note and the report, for people to copy.
      ...proof.evidence === "untested" && {
        reason: withoutSentryLinks(reason),
        analysis: mapAnalysis(analysis, withoutSentryLinks)
      },
      outcome: "fixed",
      proof: await safeProof(proof, secrets),
      challenge: judgement.challenge,
      testFiles: judgement.tests.files
    };
  };
  return Promise.all(group.shortIds.map(verdictOn2));
}

// packages/fix/src/solve/keep-patch.ts
async function keepPatch({ repository, out }, base, name, patch) {
  const tree = patch.length > 0 && await repository.write(base, patch).catch(() => null);
  if (!tree) return { patchFile: null, diff: null };
  const patchFile2 = `patches/${name}.patch`;
  const diff = await repository.diff(base, tree);
  await out.write(patchFile2, diff);
  return { patchFile: patchFile2, diff };
}

// packages/fix/src/solve/solution.ts
var SolutionSchema = object({
  version: literal(1),
  group: ShortIdSchema,
  verdicts: array(VerdictSchema),
  /** Against the tree that the agent was given. Empty unless an issue is fixed. */
  patch: PatchSchema,
  tests: nullable(RegressionTestsSchema),
  /** A commit subject in the project's own format. */
  subject: nullable(string()),
  /** Spent since the solution before it. Groups share a budget, so only the sum means anything. */
  usage: UsageSchema,
  recipe: StoredRecipeSchema,
  /** What failed this group and would fail any other, such as a refused key. */
  error: nullable(object({ kind: picklist(["setup", "access"]), message: string() }))
});
var SavedSolutionSchema = object({ ...SolutionSchema.entries, run: string() });
function unsolved({ id, issues }, verdict) {
  return {
    version: 1,
    group: id,
    verdicts: issues.map(({ issue }) => ({ ...verdict, shortId: issue.shortId })),
    patch: [],
    tests: null,
    subject: null,
    usage: sumUsage([]),
    error: null
  };
}

// packages/fix/src/solve/attempts.ts
import { isDeepStrictEqual as isDeepStrictEqual3 } from "node:util";

// packages/fix/src/solve/needed-dependencies.ts
var MAX_NAMED = 3;
async function neededDependencies({ repository }, tree, patch) {
  const raised = await raisedDependencies(patch, (path3) => repository.readText(tree, path3));
  if (raised.length === 0) return null;
  const named2 = raised.slice(0, MAX_NAMED).map(({ name, from, to }) => `\`${name}\` at \`${to}\` (now \`${from}\`)`);
  const more = raised.length > MAX_NAMED ? `, and ${raised.length - MAX_NAMED} more` : "";
  return `The fix needs a newer dependency, which a person must install: ${named2.join(", ")}${more}.`;
}

// packages/fix/src/solve/attempts.ts
async function runAttempts(context, parts) {
  const { conversation, group, onPhase } = parts;
  let { prompt } = parts;
  let { attempts } = context.settings;
  let refusals = 0;
  let needs = null;
  const earlierTests = [...parts.earlierTests];
  for (let number2 = 1; ; number2++) {
    onPhase(number2 === 1 ? "agent at work" : `agent at work, attempt ${number2} of ${attempts}`);
    const reply = await conversation.ask(parts.schema, prompt);
    const fixesAny = group.issues.some(({ issue }) => !isUnfixed(reply, issue.shortId));
    if (reply.decision !== "fix" || !fixesAny) return { reply, patch: [], judgement: null, needs };
    const captured = await parts.capture().then((patch2) => ({ patch: patch2, refusal: null }), tooLarge);
    if (parts.start.length > 0 && isDeepStrictEqual3(captured.patch, parts.start)) {
      return { reply, patch: [], judgement: null };
    }
    if (reply.risk === "high") return { reply, patch: captured.patch, judgement: null };
    const { patch, refusal: refusal2 } = captured.refusal ? captured : await formatted(context, parts, captured.patch);
    if (refusal2 && ++refusals === 2) attempts = number2;
    needs = refusal2 && await neededDependencies(context, parts.tree, patch);
    const judgement = refusal2 ? { accepted: false, failure: needs ? `${needs}

${refusal2}` : refusal2 } : await judgePatch(context, parts, { number: number2, patch, reply, earlierTests });
    if (judgement.accepted || judgement.isFinal || number2 === attempts) {
      return { reply, patch, judgement };
    }
    const written = patch.flatMap(({ action, path: path3 }) => action === "write" ? path3 : []);
    earlierTests.push(...reply.testFiles, ...written.filter(isNamedAsTest));
    const message = `${group.id} is sent back: ${oneLine(judgement.failure, 300)}`;
    context.onProgress({ type: "info", message });
    prompt = feedbackPrompt(prompt, judgement.failure, attempts - number2);
  }
}
async function formatted(context, parts, patch) {
  const refusal2 = await policyRefusal(context, parts.tree, patch);
  if (refusal2) return { patch, refusal: refusal2 };
  const clean = await parts.environment.tests.format(patch, parts.under);
  const isSame = isDeepStrictEqual3(clean, patch);
  return { patch: clean, refusal: isSame ? null : await policyRefusal(context, parts.tree, clean) };
}
function tooLarge(error) {
  if (!(error instanceof BugbotError) || error.kind !== "provider") throw error;
  return { patch: [], refusal: error.message };
}

// packages/fix/src/solve/work-on.ts
function workOn(context, workplace, group) {
  const { environment, tree } = workplace;
  const issues = group.issues.map(({ issue, ...texts }) => ({ ...texts, shortId: issue.shortId }));
  const areFindings = issues.some(isFinding);
  return carryOut(context, workplace, group, {
    name: tree === environment.base ? group.id : `${group.id}-on-top`,
    task: group.id,
    prompt: fixPrompt({ ...context.settings, ...environment.project, issues, areFindings }),
    schema: FixReplySchema,
    start: [],
    earlierTests: []
  });
}
async function carryOut(context, { agent, environment, tree, allowed }, group, assignment) {
  const { repository, out, onProgress } = context;
  const { name, task, start } = assignment;
  const { base } = environment;
  const under = tree === base ? [] : await repository.patch(base, tree);
  let phase = "";
  const show = (detail) => onProgress({ type: "task-progress", task, phase, detail });
  const onPhase = (next) => {
    phase = next;
    show(null);
  };
  const checkout = await environment.tests.open(overlay(under, start));
  const capture = async () => {
    const all = await checkout.capture();
    return tree === base && start.length === 0 ? all : repository.patch(tree, await repository.write(base, all));
  };
  const onActivity = (text) => show(oneLine(text, 200));
  const { box } = checkout;
  const conversation = new Conversation(context, { agent, box, access: "edit", onActivity });
  try {
    const judging = { ...assignment, agent, environment, group, under, allowed, onPhase };
    return await runAttempts(context, { ...judging, conversation, tree, capture });
  } finally {
    await checkout.close();
    await out.write(`transcripts/${name}.jsonl`, conversation.transcript);
  }
}

// packages/fix/src/solve/solve-group.ts
async function solveGroup(context, workplace, group) {
  const task = group.id;
  context.onProgress({ type: "task-started", task, title: group.issues[0]?.issue.title ?? "" });
  const solved = await solve(groupContext(context, group), workplace, group);
  const solution = hideInSolution(group, solved);
  const outcomes = [...new Set(solution.verdicts.map(({ outcome }) => outcome))];
  const ok = !outcomes.includes("failed");
  context.onProgress({ type: "task-finished", task, ok, summary: outcomes.join(", ") });
  return solution;
}
async function solve(context, workplace, group) {
  const { secrets, budget } = context;
  const shortIds2 = group.issues.map(({ issue }) => issue.shortId);
  const skipped = (cause, reason) => unsolved(group, { outcome: "skipped", cause, reason });
  try {
    context.signal.throwIfAborted();
    const problem = workplace.environment.testProblems.get(group.id);
    if (problem) return skipped("environment", problem);
    if (budget.exhausted) return skipped("budget", budget.exhausted);
    const attempt = await workOn(context, workplace, group);
    const { patch, judgement, reply } = attempt;
    const kept = await keepPatch(context, workplace.tree, group.id, patch);
    const verdicts = await attemptVerdicts(context, attempt, { shortIds: shortIds2, ...kept });
    const subject = reply.commitMessage?.trim().split("\n", 1).join();
    return {
      version: 1,
      group: group.id,
      verdicts: await Promise.all(
        verdicts.map((one) => withCheckedPatch(context, workplace.tree, one))
      ),
      ...judgement?.accepted ? { patch, tests: judgement.tests } : { patch: [], tests: null },
      subject: subject ? await safeLine(subject, secrets) : null,
      usage: sumUsage([]),
      error: null
    };
  } catch (error) {
    const { cause, message } = explainFailure(error);
    if (budget.exhausted && cause === "agent" && !endsTheRun(error)) {
      return skipped("budget", budget.exhausted);
    }
    return {
      ...unsolved(group, { outcome: "failed", cause, reason: await safeLine(message, secrets) }),
      error: endsTheRun(error) ? { kind: error.kind, message: error.message } : null
    };
  }
}
function explainFailure(error) {
  if (error instanceof OutOfTimeError) {
    return { cause: "timeout", message: "The agent ran out of time. issue-timeout gives it more." };
  }
  const isAgents = error instanceof BugbotError && ["provider", "access"].includes(error.kind);
  return { cause: isAgents ? "agent" : "tooling", message: messageOf(error) };
}

// packages/fix/src/follow-up/branch/rebase.ts
async function rebase(context, tools, branch) {
  const moved = await branch.rebased();
  if (!(moved instanceof PullBranch)) return blocked(moved);
  if (moved === branch) {
    const reason = "The branch already has all of its base branch.";
    return { outcome: "done", reason, branch, verdicts: [], declined: [], needless: [] };
  }
  return new Rebase(context, tools, branch, moved).run();
}
var Rebase = class {
  #context;
  #tools;
  #old;
  #branch;
  /** By a fix's first issue, with the tree that it was proved on. */
  #proven = /* @__PURE__ */ new Map();
  #redone = [];
  #needless = [];
  #sentences = [];
  constructor(context, tools, old, moved) {
    this.#context = context;
    this.#tools = tools;
    this.#old = old;
    this.#branch = moved;
  }
  async run() {
    for (const { shortIds: shortIds2 } of this.#old.fixes) {
      const stopped = await this.#settle(shortIds2);
      if (stopped) return stopped;
    }
    const branch = this.#branch;
    const proven = [];
    for (const { shortIds: shortIds2 } of branch.fixes) {
      const known = this.#proven.get(shortIds2[0]);
      const result2 = known?.tree === branch.tree ? known : await this.#prove(shortIds2);
      if ("failure" in result2) return this.#failed(shortIds2, result2.failure);
      proven.push(result2);
    }
    const result = await proveTogether(this.#context, this.#tools, branch, proven);
    if (result.outcome !== "done") {
      return { ...result, reason: `bugbot left the branch on its old base. ${result.reason}` };
    }
    const sentences = [
      branch.hasPeoplesCommits ? "Merged the base branch in, since the branch has a person's commits." : "Rebased the branch.",
      ...this.#sentences,
      ...proven.length > 0 ? ["Every fix was proved again on the new base."] : [],
      ...stillResolvedWarning(branch, this.#needless)
    ];
    return { ...result, reason: sentences.join(" "), needless: this.#needless };
  }
  /** Keeps one fix, takes it out, or has it redone. Null unless that ends the rebase. */
  async #settle(shortIds2) {
    if (shortIds2.some((one) => this.#branch.shortIds.includes(one))) {
      const { patch } = await this.#branch.lift(shortIds2);
      const result = patch.length > 0 ? await this.#prove(shortIds2) : null;
      if (result?.accepted) return null;
      if (result?.isFinal) return this.#failed(shortIds2, result.failure);
      const rest = await this.#branch.without(shortIds2);
      if (!(rest instanceof PullBranch)) return blocked(rest);
      this.#branch = rest;
      if (!result) return this.#leaveOut(shortIds2, "The base branch has the same change.");
    }
    return await this.#passesWithout(shortIds2) ? this.#leaveOut(shortIds2, "Its test passes without it.") : this.#redo(shortIds2);
  }
  async #prove(shortIds2) {
    const tools = { ...this.#tools, verdicts: [...this.#tools.verdicts, ...this.#redone] };
    const result = await proveFix(this.#context, tools, this.#branch, shortIds2);
    if (result.accepted) this.#proven.set(shortIds2[0], { ...result, tree: this.#branch.tree });
    return result;
  }
  /** Whether the tests that were red without the fix are green on the new base alone. */
  async #passesWithout(shortIds2) {
    const { repository } = this.#context;
    const { base } = this.#branch;
    const verdicts = fixedVerdicts(this.#tools, this.#old, shortIds2);
    const files = [...new Set(verdicts.flatMap(({ testFiles }) => testFiles))];
    if (files.length === 0 || !files.every(isTestSide)) return false;
    const { under, patch } = await this.#old.lift(shortIds2);
    const testSide = patch.filter(({ path: path3 }) => isTestSide(path3));
    const delta = { from: under, to: await repository.write(under, testSide) };
    const { tree, conflicts } = await lay(repository, base, delta, { mayTouch: true });
    const whole = testSide.filter(({ path: path3 }) => conflicts.includes(path3));
    const tests = await repository.patch(base, await repository.write(tree, whole));
    const { prover } = await this.#tools.environment(base);
    return prover.allPass(`${shortIds2[0]}-needless`, tests, files);
  }
  async #redo(shortIds2) {
    const group = await this.#groupToRedo(shortIds2);
    if (!group) return this.#failed(shortIds2, "Its event could not be read again.");
    const { tree, base } = this.#branch;
    const workplace = {
      agent: this.#tools.agent(),
      environment: await this.#tools.environment(base),
      tree,
      allowed: allowedTests(this.#tools, this.#old)
    };
    const solution = await solveGroup(this.#context, workplace, group);
    this.#context.signal.throwIfAborted();
    if (solution.error) throw new BugbotError(solution.error.kind, solution.error.message);
    const { verdicts, patch, subject, tests } = solution;
    if (!tests || verdicts.some(({ outcome }) => outcome !== "fixed")) {
      return this.#notRedone(shortIds2, solution);
    }
    const old = this.#old.fixes.find((fix) => fix.shortIds[0] === shortIds2[0]);
    const redone = await this.#branch.with(shortIds2, patch, old?.subject ?? subject);
    const blockedBy = await this.#branch.overwrittenBy(redone.tree);
    if (blockedBy.length > 0) return blocked({ blockedBy });
    this.#branch = redone;
    this.#redone.push(...verdicts);
    const fixed = fixedVerdicts({ verdicts }, this.#branch, shortIds2);
    this.#proven.set(shortIds2[0], { verdicts: fixed, tests, tree: this.#branch.tree });
    this.#sentences.push(`The fix for ${listed(shortIds2)} no longer fitted, and was redone.`);
    return null;
  }
  async #notRedone(shortIds2, { verdicts }) {
    const causes = verdicts.flatMap((one) => one.outcome === "fixed" ? [] : one);
    const reason = causes[0]?.reason ?? "";
    if (verdicts.every((one) => "cause" in one && one.cause === "already-fixed")) {
      return this.#leaveOut(shortIds2, `That is the agent's finding, and no test's: ${reason}`);
    }
    const postponed = { outcome: "postponed", reason, failure: null };
    if (causes.some(({ outcome, cause }) => outcome === "failed" && cause !== "timeout"))
      return postponed;
    return causes.some(({ cause }) => cause === "budget") ? { ...postponed, isOverBudget: true } : this.#failed(shortIds2, reason);
  }
  /** With the notes and the patch that the pull request has. */
  async #groupToRedo(shortIds2) {
    const { repository, secrets } = this.#context;
    const group = groupOf(this.#tools.plan, shortIds2);
    if (!group) return null;
    const { under } = await this.#old.lift(shortIds2);
    const diff = await repository.diff(under, this.#old.tree);
    const issues = group.issues.map(async (briefed, at) => {
      const note = this.#old.notes.get(briefed.issue.shortId)?.text;
      const earlierNote = note ? await safeProse(note, secrets) : briefed.earlierNote;
      return { ...briefed, earlierNote, earlierPatch: at === 0 ? diff : void 0 };
    });
    return { ...group, issues: await Promise.all(issues) };
  }
  #leaveOut(shortIds2, why) {
    this.#needless.push(...shortIds2);
    this.#sentences.push(
      `The base branch has made the fix for ${listed(shortIds2)} needless, so it was taken out. ${why}`
    );
    return null;
  }
  #failed(shortIds2, failure) {
    const reason = `bugbot left the branch on its old base: it has no fix for ${listed(shortIds2)} that passes its proof on the new one. Merge the base branch by hand, or comment \`/bugbot drop ${shortIds2.join(" ")}\`.`;
    return refusal(this.#context, this.#tools, reason, failure);
  }
};
function blocked({ blockedBy }) {
  const reason = `A person's changes to ${listedFiles(blockedBy)} do not fit the base branch as it is now, and bugbot never overwrites those. Please merge the base branch by hand.`;
  return { outcome: "declined", reason, failure: null };
}

// packages/fix/src/follow-up/solve/allow-tests.ts
import { isDeepStrictEqual as isDeepStrictEqual4 } from "node:util";

// packages/fix/src/follow-up/solve/lazy-agent.ts
function lazyAgent(open) {
  return {
    get name() {
      return open().name;
    },
    ask: (request) => open().ask(request)
  };
}

// packages/fix/src/follow-up/solve/task-result.ts
function doneTask(reason, branch, verdicts = []) {
  return { outcome: "done", reason, branch, verdicts, declined: [], needless: [] };
}
function declinedTask(reason) {
  return { outcome: "declined", reason, failure: null };
}
function failedTask(reason) {
  return { outcome: "failed", reason, failure: null };
}
function postponedTask(reason) {
  return { outcome: "postponed", reason, failure: null };
}
function overBudgetTask(reason) {
  return { ...postponedTask(reason), isOverBudget: true };
}

// packages/fix/src/follow-up/solve/take-attempt.ts
async function takeAttempt(context, tools, branch, { name, lifted: { shortIds: shortIds2, under }, group, attempt }) {
  const { reply, patch, judgement } = attempt;
  const { patchFile: patchFile2 } = await keepPatch(context, under, name, patch);
  const notPushed = `bugbot did not push the change for ${listed(shortIds2)}`;
  if (!judgement) {
    return declinedTask(`${notPushed}: the agent rates its risk as high. ${reply.risks}`);
  }
  if ("toAllow" in judgement) {
    const expectations = judgement.toAllow.map(
      ({ before, after }) => `Before:
${before}

After:
${after}`
    );
    const reason = `${notPushed}: it changes what an existing test expects, and nobody has allowed that change.`;
    return refusal(context, tools, reason, expectations.join("\n\n"));
  }
  if (!judgement.accepted) {
    const reason = `${notPushed}: it did not pass the checks that every fix must pass.`;
    return refusal(context, tools, reason, judgement.failure);
  }
  const all = await attemptVerdicts(context, attempt, { shortIds: shortIds2, patchFile: patchFile2 });
  const hidden = all.map((verdict) => hideInVerdict(hiddenWordsOf(group), verdict));
  const verdicts = hidden.filter((verdict) => verdict.outcome === "fixed");
  const lost = hidden.find(({ outcome }) => outcome !== "fixed");
  if (lost) {
    return refusal(context, tools, `${notPushed}: it leaves ${lost.shortId} unfixed.`, lost.reason);
  }
  const subject = await proposedSubject(context, group, reply);
  const revised = await branch.with(shortIds2, patch, subject);
  const result = await proveAgain(context, tools, revised, { verdicts, tests: judgement.tests });
  return result.outcome === "done" ? result : { ...result, reason: `${notPushed}. ${result.reason}` };
}
async function proposedSubject({ secrets }, group, reply) {
  const [line = ""] = reply.commitMessage?.trim().split("\n", 1) ?? [];
  return hiddenWordsOf(group).hide(await safeLine(line, secrets)) || null;
}
function outputName(group, task) {
  return `${group.id}-${task.id.replaceAll(".", "-")}`;
}
function withoutBrief(shortIds2) {
  return failedTask(
    `bugbot could not read the crash of ${listed(shortIds2)} again, so it cannot prove a change. Check that Sentry still has its events, and ask again.`
  );
}

// packages/fix/src/follow-up/solve/allow-tests.ts
async function allowTests(context, tools, given, task) {
  let branch = given;
  const verdicts = [];
  const shortIds2 = [];
  for (const shortId of task.shortIds) {
    if (shortIds2.includes(shortId)) continue;
    const waiting = waitingPatch(branch, shortId);
    if (!waiting) {
      return declinedTask(
        `${shortId} has no patch that waits for a change to an existing test, so there is nothing to allow. To have it tried again, comment \`/bugbot\` with its id and what should be done.`
      );
    }
    const group = groupOf(tools.plan, waiting.shortIds);
    if (!group) return withoutBrief(waiting.shortIds);
    const { exhausted } = context.budget;
    if (exhausted && context.settings.challenge) return overBudgetTask(exhausted);
    const own = groupContext(context, group);
    const known = { ...tools, verdicts: [...tools.verdicts, ...verdicts] };
    const attempt = await allowedAttempt(own, known, branch, { ...waiting, group, task });
    if (attempt.reply.decision !== "fix") {
      const reason2 = `The patch for ${shortId} could not be applied, and the agent wrote no other.`;
      return { ...declinedTask(reason2), answer: attempt.reply.reason };
    }
    const lifted = { shortIds: waiting.shortIds, under: branch.tree };
    const name = outputName(group, task);
    const result = await takeAttempt(own, known, branch, { name, lifted, group, attempt });
    if (result.outcome !== "done") return result;
    branch = result.branch;
    verdicts.push(...result.verdicts);
    shortIds2.push(...waiting.shortIds);
  }
  const reason = `Added the fix for ${listed(shortIds2)} with its change to an existing test. It passed the rest of its proof.`;
  return { ...doneTask(reason, branch, verdicts), shortIds: shortIds2 };
}
function waitingPatch({ deferred, notes }, shortId) {
  const deferralOf = (id) => {
    const verdict = deferred.includes(id) ? notes.get(id)?.verdict : null;
    return verdict?.outcome === "deferred" ? verdict : null;
  };
  const { refused: refused2, analysis } = deferralOf(shortId) ?? {};
  if (!refused2 || !analysis || refused2.changedTests.length === 0) return null;
  const shortIds2 = deferred.filter((id) => isDeepStrictEqual4(deferralOf(id)?.refused, refused2));
  return { shortIds: shortIds2, refused: refused2, analysis };
}
async function allowedAttempt(context, tools, branch, { refused: refused2, analysis, group, task }) {
  const { tree, base } = branch;
  const workplace = {
    agent: context.settings.challenge ? tools.agent() : lazyAgent(tools.agent),
    environment: await tools.environment(base),
    allowed: [...allowedTests(tools, branch), ...refused2.changedTests]
  };
  const patch = await refusedPatch(context, tree, refused2);
  if (!patch) {
    const issues = group.issues.map((briefed) => ({
      ...briefed,
      earlierNote: branch.notes.get(briefed.issue.shortId)?.text ?? briefed.earlierNote
    }));
    return workOn(context, { ...workplace, tree }, { ...group, issues });
  }
  const { rootCause: reason, testFiles } = refused2;
  const reply = {
    ...analysis,
    ...{ decision: "fix", reason, testFiles, unfixed: [], commitMessage: null }
  };
  const parts = {
    ...workplace,
    group,
    name: outputName(group, task),
    under: await context.repository.patch(base, tree),
    onPhase: (phase) => context.onProgress({ type: "task-progress", task: task.id, phase, detail: null })
  };
  const offer = { number: 1, patch, reply, earlierTests: [] };
  return { reply, patch, judgement: await judgePatch(context, parts, offer) };
}

// packages/fix/src/follow-up/solve/concerned-entries.ts
function concernedEntries(entries, task) {
  const fixes = entries.filter(({ isFix: isFix2 }) => isFix2);
  const possible = task.kind === "repair" ? fixes : entries;
  if (task.kind === "revise" && task.isLimited) {
    const named2 = entries.filter(
      ({ shortIds: shortIds2 }) => shortIds2.some((one) => task.shortIds.includes(one))
    );
    return { inTurn: named2, pointedAt: named2.length };
  }
  const clues = cluesOf(task).map((clue) => possible.filter(clue));
  const pointed = clues.find((found) => found.length > 0) ?? [];
  const rest = fixes.length > 0 || pointed.length > 0 ? fixes : possible;
  return { inTurn: [.../* @__PURE__ */ new Set([...pointed, ...rest])], pointedAt: pointed.length };
}
function cluesOf(task) {
  const namedIn = (text) => (entry) => entry.paths.some((path3) => text.includes(path3));
  if (task.kind === "repair") {
    const texts = task.checks.flatMap(({ summary, annotations }) => [
      summary,
      ...annotations.map(({ path: path3 }) => path3)
    ]);
    return [namedIn(texts.join("\n")), namedIn(task.checks.map(({ log }) => log).join("\n"))];
  }
  return [
    ({ shortIds: shortIds2 }) => shortIds2.some((shortId) => task.shortIds.includes(shortId)),
    ({ paths }) => paths.some((path3) => path3 === task.place?.path),
    namedIn(task.origin.text)
  ];
}

// packages/fix/src/follow-up/solve/note-changes.ts
async function reword(context, tools, branch, { lifted: { shortIds: shortIds2, under }, group, attempt: { reply } }) {
  const reason = await safeLine(reply.reason, context.secrets);
  const analysis = await safeAnalysis(reply, context.secrets);
  const verdicts = shortIds2.flatMap((shortId) => {
    const old = tools.verdicts.findLast((one) => one.shortId === shortId) ?? branch.notes.get(shortId)?.verdict;
    if (!old || !hasNote(old)) return [];
    const clean = resolvesIssue(old) ? (text) => text : withoutSentryLinks;
    const fresh = {
      reason: clean(reason) || old.reason,
      analysis: { ...mapAnalysis(analysis, clean), risk: old.analysis.risk }
    };
    return hideInVerdict(hiddenWordsOf(group), { ...old, ...fresh });
  });
  const done = `Reworded the note on ${listed(shortIds2)}. The code is as it was.`;
  if (shortIds2.every((one) => branch.deferred.includes(one))) {
    return doneTask(done, withDeferrals(branch, verdicts), verdicts);
  }
  const patch = await context.repository.patch(under, branch.tree);
  const reworded = await branch.with(shortIds2, patch, await proposedSubject(context, group, reply));
  const known = { ...tools, verdicts: [...tools.verdicts, ...verdicts] };
  const result = await proveAgain(context, known, reworded);
  return result.outcome === "done" ? { ...result, reason: done } : result;
}
async function awaitAllowance(context, branch, { name, lifted: { shortIds: shortIds2, under }, group, attempt }) {
  const kept = await keepPatch(context, under, name, attempt.patch);
  const given = await attemptVerdicts(context, attempt, { shortIds: shortIds2, ...kept });
  const checked2 = await Promise.all(given.map((one) => withCheckedPatch(context, under, one)));
  const verdicts = checked2.map((verdict) => hideInVerdict(hiddenWordsOf(group), verdict));
  const reason = `The patch for ${listed(shortIds2)} changes what an existing test expects, so it is not in the branch yet. The description shows both expectations. To let it through, comment \`/bugbot allow ${group.id}\`.`;
  return doneTask(reason, withDeferrals(branch, verdicts), verdicts);
}
function withDeferrals(branch, verdicts) {
  return verdicts.reduce((soFar, { shortId }) => soFar.withDeferral(shortId), branch);
}

// packages/fix/src/follow-up/solve/revise-fix.ts
async function reviseFix(context, tools, branch, order) {
  const lifted = await branch.lift(order.entry.shortIds);
  const { shortIds: shortIds2 } = lifted;
  const unasked = { shortIds: shortIds2, concerns: "several-fixes" };
  const group = groupOf(tools.plan, shortIds2);
  if (!group) return { ...unasked, ...withoutBrief(shortIds2) };
  if (context.budget.exhausted) return { ...unasked, ...overBudgetTask(context.budget.exhausted) };
  const workers = { agent: tools.agent(), environment: await tools.environment(branch.base) };
  const problem = workers.environment.testProblems.get(group.id);
  if (problem) return { ...unasked, ...postponedTask(problem) };
  const { task, entry } = order;
  const own = groupContext(context, group);
  const attempt = await askForRevision(own, tools, branch, { ...order, ...workers, lifted, group });
  const { reply, judgement } = attempt;
  const said = { shortIds: shortIds2, houseRule: task.kind === "revise" ? reply.houseRule : null };
  const answer = reply.answer.trim() || reply.reason;
  const isReworded2 = reply.isReworded && task.kind === "revise";
  if (!judgement && attempt.patch.length === 0 && !isReworded2) {
    const result2 = leftAsItWas(branch, task, shortIds2, reply);
    return { ...said, ...result2, answer, concerns: reply.concerns };
  }
  const offer = { name: outputName(group, task), lifted, group, attempt };
  let result;
  if (isReworded2) result = await reword(own, tools, branch, offer);
  else if (judgement && "toAllow" in judgement && !entry.isFix) {
    result = await awaitAllowance(own, branch, offer);
  } else result = await takeChange(own, tools, branch, { ...order, offer });
  const concerns = reply.concerns === "another-fix" ? "several-fixes" : reply.concerns;
  return { ...said, ...result, concerns, answer: result.outcome === "done" ? answer : null };
}
async function takeChange(context, tools, branch, { task, entry, offer }) {
  const result = await takeAttempt(context, tools, branch, offer);
  if (result.outcome !== "done") return result;
  const overwritten = await branch.overwrittenBy(result.branch.tree);
  const theirs = `lines that a person wrote or amended in ${listedFiles(overwritten)}`;
  if (overwritten.length > 0 && task.origin === null) {
    return declinedTask(
      `bugbot did not push its repair, which changes ${theirs}. Comment \`/bugbot\` and a wish to have those changed.`
    );
  }
  const verb = task.kind === "repair" ? "Repaired" : entry.isFix ? "Revised" : "Added";
  const warning = overwritten.length > 0 ? ` This changes ${theirs}.` : "";
  const names = listed(offer.lifted.shortIds);
  return { ...result, reason: `${verb} the fix for ${names}, and it passed its proof.${warning}` };
}
async function askForRevision(context, tools, branch, { task, others, lifted, group, agent, environment }) {
  const notes = lifted.shortIds.flatMap((shortId) => branch.notes.get(shortId) ?? []);
  const prompt = revisePrompt({
    ...context.settings,
    ...environment.project,
    issues: group.issues.map(({ issue: { shortId }, brief }) => ({
      shortId,
      brief,
      note: branch.notes.get(shortId)?.text ?? null
    })),
    diff: await context.repository.diff(lifted.under, branch.tree),
    others: others.filter(({ shortIds: shortIds2 }) => !shortIds2.some((id) => lifted.shortIds.includes(id))),
    wish: task.kind === "revise" ? { ...task.origin, place: task.place, thread: task.thread } : null,
    redChecks: task.kind === "repair" ? task.checks : []
  });
  const earlierWishes = notes.flatMap(({ note }) => note.record?.remarks ?? []);
  const wishes = [
    ...earlierWishes.map(({ text }) => text),
    // What a check prints is untrusted, so the challenger gets none of it as a wish.
    task.kind === "revise" ? task.origin.text : "Make the project's failing CI checks pass."
  ];
  const workplace = {
    agent,
    environment,
    tree: lifted.under,
    allowed: allowedTests(tools, branch)
  };
  return carryOut(context, workplace, group, {
    name: outputName(group, task),
    task: task.id,
    prompt,
    schema: ReviseReplySchema,
    start: lifted.patch,
    earlierTests: fixedVerdicts(tools, branch, lifted.shortIds).flatMap((one) => one.testFiles),
    wishes: [...new Set(wishes)]
  });
}
function leftAsItWas(branch, { kind }, shortIds2, { decision }) {
  const names = listed(shortIds2);
  if (kind === "repair") {
    return declinedTask(`The agent found nothing to repair in the fix for ${names}.`);
  }
  if (decision === "defer") return declinedTask(`The agent left ${names} as it is.`);
  if (decision === "fix") return declinedTask(`The agent changed no file for ${names}.`);
  return doneTask("Answered, with no change to the branch.", branch);
}

// packages/fix/src/follow-up/solve/revise.ts
async function revise(context, tools, given, task) {
  const entries = await entriesOf(given);
  const { inTurn, pointedAt } = concernedEntries(entries, task);
  if (inTurn.length === 0) return declinedTask("The pull request has no fix to change.");
  const turns = [];
  let branch = given;
  for (const [index, entry] of inTurn.entries()) {
    if (turns.some(({ shortIds: shortIds2 }) => entry.shortIds.some((one) => shortIds2.includes(one))))
      continue;
    const others = entries.filter((other) => other !== entry);
    const verdicts = [...tools.verdicts, ...verdictsOf(turns)];
    const turn = await reviseFix(context, { ...tools, verdicts }, branch, { task, entry, others });
    if (turn.outcome === "postponed") return turn;
    turns.push(turn);
    if (turn.outcome === "done") branch = turn.branch;
    if (index + 1 >= pointedAt && turn.concerns === "this-fix") break;
  }
  return summed(turns, given, branch);
}
async function entriesOf(branch) {
  const notesOf = (shortIds2) => shortIds2.flatMap((id) => branch.notes.get(id)?.path ?? []);
  const fixes = branch.fixes.map(async ({ shortIds: shortIds2 }) => {
    const code = (await branch.lift(shortIds2)).patch.map(({ path: path3 }) => path3);
    return { shortIds: shortIds2, paths: [...code, ...notesOf(shortIds2)], isFix: true };
  });
  return [
    ...await Promise.all(fixes),
    ...branch.deferred.map((id) => ({ shortIds: [id], paths: notesOf([id]), isFix: false }))
  ];
}
function verdictsOf(turns) {
  return turns.flatMap((turn) => turn.outcome === "done" ? turn.verdicts : []);
}
function summed(all, given, branch) {
  const meant = all.filter(({ concerns }) => concerns !== "another-fix");
  const turns = meant.length > 0 ? meant : all.slice(0, 1);
  const answered = turns.filter(({ answer }) => answer);
  const answers = answered.map(
    ({ shortIds: shortIds2, answer }) => turns.length > 1 ? `${listed(shortIds2)}: ${answer}` : answer
  );
  const said = {
    shortIds: turns.flatMap(({ shortIds: shortIds2 }) => shortIds2),
    reason: [...new Set(turns.map(({ reason }) => reason))].join(" "),
    answer: answers.join("\n\n"),
    houseRule: turns.find(({ houseRule }) => houseRule)?.houseRule ?? null
  };
  const undone = turns.flatMap((turn) => turn.outcome === "done" ? [] : turn);
  const worst = undone.find(({ outcome }) => outcome === "failed") ?? undone[0];
  const failure = worst?.failure ?? null;
  if (worst && branch === given) return { ...said, outcome: worst.outcome, failure };
  return { ...doneTask(said.reason, branch, verdictsOf(all)), ...said, failure };
}

// packages/fix/src/follow-up/solve/with-result.ts
var MAX_REASON_LENGTH2 = 2e3;
var MAX_RULE_LENGTH2 = 300;
async function withResult({ secrets }, { groups }, revision, { task, taskIds, result }) {
  const hide2 = (text) => hideWordsOfAll(groups, text);
  const prose = async (text) => await safeProse(hide2(text ?? ""), secrets) || null;
  const reason = await safeLine(hide2(result.reason), secrets, MAX_REASON_LENGTH2);
  const named2 = { taskIds, kind: task.kind, reason };
  if (result.outcome === "postponed") {
    const postponed = { ...named2, ...result.isOverBudget && { isOverBudget: true } };
    return { ...revision, postponed: [...revision.postponed, postponed] };
  }
  const action = {
    ...named2,
    outcome: result.outcome,
    shortIds: result.shortIds ?? ("shortIds" in task ? task.shortIds : []),
    isPushed: result.outcome === "done" && result.branch.edits.length > revision.edits.length,
    answer: await prose(result.answer),
    failure: await prose(result.failure),
    houseRule: await safeLine(hide2(result.houseRule ?? ""), secrets, MAX_RULE_LENGTH2) || null
  };
  if (result.outcome !== "done") return { ...revision, actions: [...revision.actions, action] };
  const { branch, verdicts, declined, needless } = result;
  const latest = new Map([...revision.verdicts, ...verdicts].map((one) => [one.shortId, one]));
  const shortIds2 = result.shortIds ?? [
    ...declined,
    ...needless,
    ...verdicts.map((one) => one.shortId)
  ];
  return {
    ...revision,
    edits: branch.edits,
    verdicts: [...latest.values()].filter(({ shortId }) => branch.shortIds.includes(shortId)),
    declined: [.../* @__PURE__ */ new Set([...revision.declined, ...declined])],
    needless: [...revision.needless, ...needless],
    actions: [...revision.actions, { ...action, shortIds: shortIds2 }]
  };
}

// packages/fix/src/follow-up/solve/solve-pull.ts
async function solvePull(context, parts, pull) {
  const { repository, budget, signal, onProgress } = context;
  const { number: number2, head, plan } = pull;
  const before = budget.usage;
  const environments = lazyEnvironments(context, parts, pull);
  let branch;
  let revision = {
    ...{ version: 1, run: plan.startedAt, number: number2, head, usage: before, error: null },
    ...{ edits: [], verdicts: [], declined: [], needless: [], actions: [], postponed: [] }
  };
  try {
    for (const task of pull.tasks) {
      const taskIds = idsSettledBy(task, pull.tasks);
      if (taskIds[0] !== task.id || isOvertaken(task, revision)) continue;
      const { verdicts } = revision;
      const tools = { plan, verdicts, agent: parts.agent, environment: environments.open };
      const title = `${task.kind} in pull request ${number2}`;
      onProgress({ type: "task-started", task: task.id, title });
      let result;
      try {
        branch ??= await PullBranch.read(repository, pull);
        result = await doTask(context, tools, branch, task);
      } catch (error) {
        signal.throwIfAborted();
        result = resultOfError(context, error);
        if (endsTheRun(error)) revision.error ??= { kind: error.kind, message: error.message };
      }
      signal.throwIfAborted();
      if (result.outcome === "done") branch = result.branch;
      if (result.outcome === "postponed" && !budget.exhausted) {
        const message = `Pull request ${number2} is left for the next run. ${result.reason}`;
        revision.error ??= { kind: "provider", message: await safeLine(message, context.secrets) };
      }
      revision = await withResult(context, plan, revision, { task, taskIds, result });
      const { outcome } = result;
      onProgress({
        type: "task-finished",
        task: task.id,
        ok: outcome === "done",
        summary: outcome
      });
    }
  } finally {
    await environments.close();
  }
  return { ...revision, usage: spentBetween(before, budget.usage) };
}
async function doTask(context, tools, branch, task) {
  switch (task.kind) {
    case "rebase":
      return rebase(context, tools, branch);
    case "drop":
      return dropFixes(context, tools, branch, task.shortIds);
    case "allow":
      return allowTests(context, tools, branch, task);
    case "revise":
    case "repair":
      return revise(context, tools, branch, task);
  }
}
function idsSettledBy(task, all) {
  const same = task.kind === "rebase" ? all.filter(({ kind }) => kind === "rebase") : [task];
  return same.map(({ id }) => id);
}
function isOvertaken(task, { edits, declined, needless }) {
  const isSmaller = edits.length > 0 && declined.length + needless.length > 0;
  return task.kind === "repair" && task.origin === null && isSmaller;
}
function resultOfError({ budget }, error) {
  const isProviders = error instanceof BugbotError && error.kind === "provider";
  if (isProviders && budget.exhausted) return overBudgetTask(budget.exhausted);
  if (error instanceof NoValidReply) return failedTask(error.message);
  if (error instanceof OutOfTimeError) {
    return failedTask("The agent ran out of time. issue-timeout gives it more.");
  }
  return postponedTask(messageOf(error));
}
function lazyEnvironments(context, parts, { plan }) {
  const opened = /* @__PURE__ */ new Map();
  const agent = lazyAgent(parts.agent);
  const prepare = parts.prepareEnvironment;
  return {
    open: (commit) => {
      const lazy = opened.get(commit) ?? lazyProofEnvironment(context, { prepare, agent });
      opened.set(commit, lazy);
      return lazy.open({ ...plan, base: { ...plan.base, commit } });
    },
    close: () => Promise.all([...opened.values()].map((lazy) => lazy.close()))
  };
}

// packages/fix/src/earlier-pulls/retry-work.ts
var retrySolveStage = {
  load: async (context) => loadRetryPlan(context.out, await loadPlan(context)),
  schema: RevisionSchema,
  fileOf: ({ number: number2 }) => revisionFile(number2),
  async run(context, parts, { retries }, save) {
    const { repository } = context;
    const chosen = retries.filter(({ id }) => (parts.group?.toUpperCase() ?? id) === id);
    for (const { pull } of chosen.filter((one) => one.pull.tasks.length > 0)) {
      for (const commit of [pull.head, pull.baseTip, pull.plan.base.commit]) {
        await repository.ensureCommit(commit, parts.remote);
      }
      await repository.log(pull.baseTip, pull.head, parts.remote);
      await save(await solvePull(context, parts, pull));
    }
    return {};
  }
};
async function finishRetries(context, plan, { host, resumes }) {
  const { retries, failures } = await loadRetryPlan(context.out, plan);
  const retried = { results: [], placements: [], error: null };
  const verdicts = [...failures];
  for (const retry of retries) {
    const { number: number2, url: url2, branch } = retry.pull;
    const named2 = (plan.inEarlierPulls ?? []).filter(
      (one) => one.number === number2 && one.isRetried
    );
    const revision = await loadRevision(context.out, plan.startedAt, retry.pull);
    if (revision?.error)
      retried.error ??= new BugbotError(revision.error.kind, revision.error.message);
    if (revision && resumes) context.budget.record(revision.usage);
    try {
      const sent = host && await send(context, host, retry, revision);
      for (const { shortId, notedAs } of named2) {
        const verdict = { ...verdictOn(context, retry, revision, notedAs, sent?.refusal), shortId };
        verdicts.push(verdict);
        const commit = sent?.commits.get(notedAs) ?? null;
        if (sent && hasNote(verdict)) {
          retried.placements.push({ shortId, branch, commit, pullRequest: { number: number2, url: url2 } });
        }
      }
    } catch (error) {
      context.signal.throwIfAborted();
      if (!retried.error || isHostOutage(error)) retried.error = error;
      const reason = await safeLine(messageOf(error), context.secrets);
      for (const { shortId } of named2)
        verdicts.push({ shortId, outcome: "failed", cause: "tooling", reason });
    }
  }
  const results = plan.issues.flatMap((issue) => {
    const verdict = verdicts.find(({ shortId }) => shortId === issue.shortId);
    const isSettled = plan.verdicts.some(({ shortId }) => shortId === issue.shortId);
    return verdict && !isSettled ? [safeResult(context, { issue, event: null, verdict })] : [];
  });
  return { ...retried, results: await Promise.all(results) };
}
async function send(context, host, { pull }, revision) {
  const { commit, actions, hasMoved } = await publishRevision(context, host, { pull, revision });
  const head = hasMoved && await ownPush(context, host, pull);
  if (head) {
    const rest = { ...pull, head, isBodyStale: true, tasks: [], pushed: pull.tasks };
    await publishRevision(context, host, { pull: rest, revision: null });
    return { refusal: void 0, commits: await commitsByIssue(host, pull, head) };
  }
  const isLost = !commit && Boolean(revision?.edits.length);
  const refusal2 = isLost ? actions.find(({ outcome }) => outcome === "failed")?.reason : void 0;
  return { refusal: refusal2, commits: await commitsByIssue(host, pull, commit ?? pull.head) };
}
async function ownPush({ repository }, host, pull) {
  const head = (await repository.branchTips(host.remote(), [pull.branch])).get(pull.branch);
  if (!head) return null;
  const commits = await host.history.commitsAhead(pull.baseTip, head);
  const named2 = commits.flatMap(({ message }) => tasksNamedBy(message));
  return pull.tasks.some(({ id }) => named2.includes(id)) ? head : null;
}
function verdictOn({ budget }, { pull, before }, revision, shortId, refusal2) {
  const isAbout = (verdict) => verdict.shortId === shortId;
  const [action] = revision?.actions ?? [];
  if (!revision || !action) {
    const reason2 = revision?.postponed[0]?.reason ?? "Its solve stage left no result in out.";
    return revision && budget.exhausted ? { shortId, outcome: "skipped", cause: "budget", reason: reason2 } : { shortId, outcome: "failed", cause: revision ? "agent" : "tooling", reason: reason2 };
  }
  const fresh = refusal2 ? void 0 : revision.verdicts.findLast(isAbout);
  if (fresh) return fresh;
  const old = before.find(isAbout);
  const reason = `Pull request ${pull.number} keeps what it had. ${refusal2 ?? action.reason}`;
  const stands = !refusal2 && (old?.outcome === "deferred" || action.outcome !== "failed");
  return old && stands ? { ...old, reason } : { shortId, outcome: "skipped", cause: "in-pull-request", reason };
}

// packages/fix/src/report/issue-details.ts
import { readFile as readFile3 } from "node:fs/promises";

// packages/fix/src/report/diff-by-file.ts
var MAX_FILES3 = 30;
var MAX_LINES4 = 300;
var MAX_LINE_LENGTH = 300;
var FILE_START = "\ndiff --git ";
function diffByFile(diff, secrets) {
  const files = `
${diff}`.split(FILE_START).slice(1);
  return {
    files: files.slice(0, MAX_FILES3).map((text) => shownFile(text, secrets)),
    moreFiles: Math.max(0, files.length - MAX_FILES3)
  };
}
function shownFile(text, secrets) {
  const [names = "", ...rest] = text.split("\n");
  const start = rest.findIndex((line) => line.startsWith("@@"));
  const lines = start === -1 ? [] : rest.slice(start).filter(Boolean);
  const count = (sign) => lines.filter((line) => line.startsWith(sign)).length;
  const safe = (line) => truncate(hideSecrets(plainText(line).replaceAll("\n", ""), secrets), MAX_LINE_LENGTH);
  return {
    path: safe(pathOf(names)),
    added: count("+"),
    removed: count("-"),
    lines: lines.slice(0, MAX_LINES4).map((line) => line.charAt(0) + safe(line.slice(1))),
    moreLines: Math.max(0, lines.length - MAX_LINES4)
  };
}
function pathOf(names) {
  const first = names.slice(0, (names.length - 1) / 2);
  return first.startsWith('"') ? first.slice('"a/'.length, -1) : first.slice("a/".length);
}

// packages/fix/src/report/issue-details.ts
var MAX_BYTES2 = 4e5;
async function issueDetails(context, results) {
  let room = MAX_BYTES2;
  const takesRoom = (data) => {
    const bytes = Buffer.byteLength(JSON.stringify(data));
    if (bytes > room) return false;
    room -= bytes;
    return true;
  };
  const kept = [];
  for (const result of results.filter(({ verdict }) => verdict.outcome !== "skipped")) {
    const details = textsOf2(await safeResult(context, result));
    if (takesRoom(details)) kept.push([result, details]);
  }
  for (const [result, details] of kept) {
    const text = await diffOf(context, result);
    const diff = text && diffByFile(text, context.secrets);
    if (diff && takesRoom(diff)) details.diff = diff;
  }
  return new Map(kept.map(([{ issue }, details]) => [issue.shortId, details]));
}
function textsOf2({ issue, event, verdict, change }) {
  return {
    crash: event && !isFinding(issue) ? stackTrace(event) : null,
    analysis: hasNote(verdict) ? verdict.analysis : null,
    proof: verdict.outcome === "fixed" ? proofView(verdict) : null,
    diff: null,
    sharedWith: change?.shortIds.filter((shortId) => shortId !== issue.shortId) ?? []
  };
}
async function diffOf({ out }, { verdict, change }) {
  if (change) return hasNote(verdict) ? change.diff : null;
  if (verdict.outcome !== "fixed" || !verdict.patchFile) return null;
  return readFile3(out.path(verdict.patchFile), "utf8").catch(() => null);
}

// packages/fix/src/report/fix-report.ts
var MAX_LEFT = 500;
async function writeFixReport(context, summary, error) {
  const { out, settings, budget } = context;
  const { plan, results, placements } = summary;
  const details = await issueDetails(context, results);
  const placed = new Map(placements.map((placement) => [placement.shortId, placement]));
  const pulls = placements.flatMap(({ pullRequest }) => pullRequest ?? []);
  const report = {
    version: 1,
    job: "fix",
    error,
    usage: budget.usage,
    out: out.dir,
    dryRun: settings.dryRun,
    branch: placements[0]?.branch ?? null,
    pullRequests: [...new Map(pulls.map((pull) => [pull.number, pull])).values()],
    groups: plan ? groupIds(plan) : [],
    trackRecord: plan?.trackRecord ? describeStates(plan.trackRecord) : null,
    issues: results.map(({ issue: { shortId, title, url: url2 }, verdict }) => ({
      shortId,
      title,
      url: url2,
      outcome: verdict.outcome,
      evidence: "proof" in verdict ? verdict.proof.evidence : null,
      cause: "cause" in verdict ? verdict.cause : null,
      reason: reasonOf(verdict),
      commit: placed.get(shortId)?.commit ?? null,
      patch: "patchFile" in verdict && verdict.patchFile ? out.path(verdict.patchFile) : null,
      pullRequest: placed.get(shortId)?.pullRequest ?? null,
      details: details.get(shortId) ?? null
    }))
  };
  await out.writeJson("report.json", report);
  await out.write("report.md", `${reportMarkdown(report, summary)}
`);
  return report;
}
function reasonOf(verdict) {
  const isUnproven = isFinding(verdict) && verdict.outcome === "deferred";
  return isUnproven ? `It could not be reproduced. ${verdict.reason}` : verdict.reason;
}
function idleHeading({ groups, issues, error }) {
  const isPlanned = groups.some((id) => !issues.some(({ shortId }) => shortId === id));
  return isPlanned && !error ? `bugbot has planned ${groups.length} group(s) of issues` : "bugbot has nothing to publish";
}
function reportMarkdown(report, { plan, results, recipe }) {
  const left = results.filter((result) => !isNoted(result));
  const hasWork = results.some(isNoted);
  return renderReport({
    ...report,
    heading: hasWork ? pullRequestTitle(results) : idleHeading(report),
    body: hasWork ? pullRequestBody(results, "", recipe) : null,
    left: left.slice(0, MAX_LEFT).map(({ verdict }) => ({ ...verdict, reason: reasonOf(verdict) })),
    moreLeft: Math.max(0, left.length - MAX_LEFT),
    totals: plan?.totals ? totalsRows(plan.totals) : null,
    usage: describeUsage(report.usage)
  });
}

// packages/fix/src/report/run-summary.ts
var PlacementSchema = object({
  shortId: string(),
  branch: string(),
  commit: nullable(string()),
  pullRequest: nullable(object({ number: number(), url: string() }))
});
var EMPTY_SUMMARY = {
  plan: null,
  results: [],
  beforePublishing: [],
  placements: [],
  recipe: void 0,
  error: null
};

// packages/fix/src/stages/run-stage.ts
async function runStage(stage, context, parts) {
  const save = async (output) => {
    const file = stage.fileOf(output);
    const [fault] = safeParse(stage.schema, output).issues ?? [];
    if (fault) {
      const cause = oneLine(`${getDotPath(fault) ?? "data"}: ${fault.message}`, 200);
      throw new BugbotError(
        "setup",
        `The data for ${file ?? "the report"} is not valid (${cause}). Check what the issue source and any parts of your own return.`
      );
    }
    if (file) await context.out.writeJson(file, output);
  };
  return stage.run(context, parts, await stage.load(context), save);
}

// packages/fix/src/solve/load-solutions.ts
function solutionFile(group) {
  return `solutions/${group}.json`;
}
async function loadSolutions(out, plan) {
  const found = await Promise.all(plan.groups.map((group) => loadSolution(out, plan, group)));
  if (found.length > 0 && found.every((one) => one === null)) {
    throw missingStageFile(out, "solutions", "solve");
  }
  return plan.groups.map(
    (group, index) => found[index] ?? failed(group, "Its solve stage left no result in out.")
  );
}
async function loadSolution(out, plan, group) {
  const shortIds2 = group.issues.map(({ issue }) => issue.shortId);
  try {
    const solution = await readStageFile(out, solutionFile(group.id), SavedSolutionSchema);
    if (solution?.run !== plan.startedAt) return null;
    const verdicts = solution.verdicts.filter(({ shortId }) => shortIds2.includes(shortId));
    return { ...solution, group: group.id, verdicts };
  } catch (error) {
    return failed(group, messageOf(error));
  }
}
function failed(group, reason) {
  return unsolved(group, { outcome: "failed", cause: "tooling", reason });
}

// packages/fix/src/combine/batch.ts
var BATCH_FILE = "batch.json";
var CombinedFixSchema = object({
  shortIds: array(ShortIdSchema),
  /** Whole files, on top of the changes before it; for `pr-per-fix`, of the base commit. */
  patch: PatchSchema,
  subject: nullable(string())
});
var BatchSchema = object({
  version: literal(1),
  verdicts: array(VerdictSchema),
  changes: array(CombinedFixSchema),
  /** Of the whole run. */
  usage: UsageSchema,
  ...pick(SavedSolutionSchema, ["recipe", "error", "run"]).entries
});
async function loadBatch(out, { startedAt: run, groups }) {
  const batch = await readStageFile(out, BATCH_FILE, BatchSchema);
  if (batch?.run === run) return batch;
  if (groups.length > 0) throw missingStageFile(out, BATCH_FILE, "combine");
  return { version: 1, verdicts: [], changes: [], usage: sumUsage([]), error: null, run };
}

// packages/fix/src/combine/stack.ts
function fixOf({ group, patch, tests, subject, ...solution }, on) {
  const verdicts = solution.verdicts.filter((verdict) => verdict.outcome === "fixed");
  if (verdicts.length === 0 || !tests) return [];
  return [{ group, verdicts, on, patch, tests, subject, fixedBy: null }];
}
async function stack(repository, base, fixes) {
  const layers = [];
  for (const fix of fixes) {
    const top = layers.at(-1)?.tree ?? base;
    const tree = await (top === fix.on ? repository.write(top, fix.patch) : repository.merge(top, fix.on, fix.patch, { keepBoth: fix.fixedBy !== null }));
    if (tree) layers.push({ fix, tree });
  }
  return layers;
}

// packages/fix/src/combine/coalesce.ts
async function coalesce({ repository, settings }, { base, prover }, fixes) {
  const layers = await stack(repository, base, fixes);
  const findLeader = async (fix, rank) => {
    const earlier = layers.filter((layer) => fixes.indexOf(layer.fix) < rank);
    const passesWith = (patch) => prover.passes(`${fix.group}-shared-cause`, overlay(patch, testsOf(fix)), fix.tests);
    const passesOn = async (some) => passesWith(await repository.patch(base, some.at(-1)?.tree ?? base));
    if (fix.tests.keys.length === 0 || hasInlineTests(fix) || earlier.length === 0) return null;
    if (!await passesOn(earlier)) return null;
    const leader = await bisect(earlier, passesOn);
    return leader && (leader === earlier[0] || await passesWith(leader.fix.patch)) ? leader.fix : null;
  };
  const leaders = await pLimit(settings.concurrency).map(fixes, findLeader);
  const followersOf = /* @__PURE__ */ new Map();
  for (const [rank, fix] of fixes.entries()) {
    const leader = leaders[rank];
    const followers = leader && followersOf.get(leader);
    if (followers) followers.push(following(fix, leader));
    else followersOf.set(fix, []);
  }
  return [...followersOf].flat(2);
}
function hasInlineTests({ patch, tests }) {
  return patch.some(({ path: path3 }) => tests.files.includes(path3) && !tests.paths.includes(path3));
}
function testsOf({ patch, tests }) {
  return patch.filter(({ path: path3 }) => tests.paths.includes(path3));
}
function following(fix, leader) {
  const change = leader.verdicts[0]?.analysis.proposedSolution ?? "";
  const proposedSolution = `The change for \`${leader.group}\` fixes this too, so only the test is added.

${change}`;
  return {
    ...fix,
    patch: testsOf(fix),
    fixedBy: leader.group,
    verdicts: fix.verdicts.map((one) => ({
      ...one,
      // Those places were in the patch that is left out.
      proof: { ...one.proof, unjudged: void 0 },
      analysis: { ...one.analysis, proposedSolution }
    }))
  };
}

// packages/fix/src/combine/drop-breakers.ts
async function dropBreakers({ repository }, environment, base, given) {
  const dropped = /* @__PURE__ */ new Map();
  let runs = 0;
  const prove = async (all) => {
    const fixes = all.flatMap(({ fix }) => fix.tests.needsInstall ? [] : fix);
    const layers2 = fixes.length === all.length ? all : await stack(repository, base, fixes);
    if (layers2.length === 0) return { accepted: true, suite: null };
    const name = `combined-${layers2[0]?.fix.group}-${++runs}`;
    const patch = await repository.patch(base, layers2.at(-1)?.tree ?? base);
    const tests = layers2.map(({ fix }) => fix.tests);
    return (await environment()).prover.proveTogether(name, patch, tests);
  };
  let layers = given;
  while (!isProven(layers, base)) {
    const result = await prove(layers);
    if (result.accepted) return { layers, suite: result.suite, dropped };
    let { failure } = result;
    const breaker = await bisect(layers, async (some) => {
      const part = await prove(some);
      if (!part.accepted) failure = part.failure;
      return !part.accepted;
    });
    if (breaker) dropped.set(breaker.fix, failure);
    const rest = layers.map(({ fix }) => fix).filter((fix) => !dropped.has(fix));
    layers = await stack(repository, base, rest);
  }
  return { layers, suite: null, dropped };
}
function isProven([first, ...others], base) {
  if (!first) return true;
  const { on, fixedBy, verdicts } = first.fix;
  const sawWholeSuite = verdicts.every(({ proof }) => proof.suite?.scope === "whole");
  return others.length === 0 && on === base && fixedBy === null && sawWholeSuite;
}

// packages/fix/src/combine/combine-stage.ts
var combineStage = {
  async load(context) {
    const plan = await loadPlan(context);
    return { plan, solutions: await loadSolutions(context.out, plan) };
  },
  schema: BatchSchema,
  fileOf: () => BATCH_FILE,
  async run(context, { agent, openEnvironment, resumes }, { plan, solutions }, save) {
    if (resumes) for (const { usage } of solutions) context.budget.record(usage);
    const recipes = solutions.flatMap(({ recipe }) => recipe ?? []);
    const environment = () => openEnvironment(plan, recipes);
    const batch = await combine(context, { agent, environment }, plan, solutions);
    await save(batch);
    return { results: issueResults(plan, batch.verdicts) };
  }
};
async function combine(context, parts, plan, solutions) {
  const base = plan.base.commit;
  const solved = solutions.flatMap((solution) => fixOf(solution, base));
  const fixes = solved.length > 1 ? await coalesce(context, await parts.environment(), solved) : solved;
  const verdicts = [
    ...solutions.flatMap((solution) => solution.verdicts),
    ...solved.flatMap((fix) => fix.verdicts.map(({ shortId }) => inConflict(shortId)))
  ];
  const changes = [];
  for (const branch of plan.publish === "pr-per-fix" ? byRootCause(fixes) : [fixes]) {
    const whole = await stackAll(context, parts, plan, branch);
    const passing = await dropBreakers(context, parts.environment, base, whole);
    verdicts.push(...await verdictsOf2(context, passing));
    changes.push(...await changesOf(context, base, passing.layers));
  }
  return {
    version: 1,
    verdicts: [...new Map(verdicts.map((verdict) => [verdict.shortId, verdict])).values()],
    changes,
    usage: context.budget.usage,
    recipe: solutions.find(({ recipe }) => recipe)?.recipe,
    error: solutions.find(({ error }) => error)?.error ?? null,
    run: plan.startedAt
  };
}
function byRootCause(fixes) {
  return fixes.filter(({ fixedBy }) => fixedBy === null).map((leader) => [leader, ...fixes.filter(({ fixedBy }) => fixedBy === leader.group)]);
}
async function stackAll(context, { agent, environment }, plan, fixes) {
  const layers = await stack(context.repository, plan.base.commit, fixes);
  const conflicts = fixes.filter((fix) => !fix.fixedBy && !layers.some((l) => l.fix === fix));
  for (const group of plan.groups.filter(({ id }) => conflicts.some((fix) => fix.group === id))) {
    const tree = layers.at(-1)?.tree;
    if (!agent || !tree) break;
    const workplace = { agent, environment: await environment(), tree };
    const solution = await solveGroup(context, workplace, group);
    context.signal.throwIfAborted();
    layers.push(...await stack(context.repository, tree, fixOf(solution, tree)));
  }
  return layers;
}
async function verdictsOf2(context, passing) {
  const { layers, suite, dropped } = passing;
  const verdicts = [];
  for (const { fix } of layers) {
    for (const one of fix.verdicts) {
      const ran = suite && !fix.tests.needsInstall;
      const proof = ran ? await safeProof({ ...one.proof, suite }, context.secrets) : one.proof;
      verdicts.push({ ...one, proof });
    }
  }
  for (const [fix, failure] of dropped) {
    const why = await safeLine(failure, context.secrets, 300);
    verdicts.push(...fix.verdicts.map(({ shortId }) => inConflict(shortId, why)));
  }
  return verdicts;
}
async function changesOf({ repository }, base, layers) {
  const commits = [];
  for (const { fix, tree } of layers) {
    const shortIds2 = fix.verdicts.map(({ shortId }) => shortId);
    const last = commits.at(-1);
    if (last && last.group === fix.fixedBy) {
      Object.assign(last, { tree, shortIds: [...last.shortIds, ...shortIds2] });
    } else commits.push({ group: fix.group, tree, shortIds: shortIds2, subject: fix.subject });
  }
  return Promise.all(
    commits.map(async ({ tree, shortIds: shortIds2, subject }, index) => {
      const patch = await repository.patch(commits[index - 1]?.tree ?? base, tree);
      return { shortIds: shortIds2, subject, patch };
    })
  );
}

// packages/fix/src/earlier-pulls/add-to-notes-pull.ts
var MAX_TRIES = 3;
var NO_SOURCE = {
  issues: () => [],
  event: () => Promise.reject(new BugbotError("provider", "This stage has no issue source."))
};
async function addToNotesPull(context, parts, { results, changes }) {
  const { host, plan } = parts;
  const verdicts = results.filter(isNoted).map(({ verdict }) => verdict);
  if (plan.publish !== "pr" || changes.length > 0 || verdicts.length === 0) return null;
  const pullRequests = await PullRequestHistory.read(host.history, new Date(plan.startedAt));
  const found = notesPullOf(pullRequests, plan.base.branch);
  if (!found || pullRequests.open.some(({ run }) => run === plan.startedAt)) return null;
  const { number: number2, url: url2, branch } = found;
  const shortIds2 = verdicts.map(({ shortId }) => shortId);
  const write = async () => {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const pull = await withOwnIssues(context, parts, number2);
      const revision = await deferrals(context, pull, verdicts);
      const { hasMoved, commit = pull.head } = await publishRevision(context, host, {
        pull,
        revision
      });
      if (hasMoved) continue;
      const ids2 = await commitsByIssue(host, pull, commit);
      if (!shortIds2.every((shortId) => ids2.has(shortId))) break;
      const commits = shortIds2.map((shortId) => ({ shortId, commit: ids2.get(shortId) ?? null }));
      return { branch, pullRequest: { number: number2, url: url2 }, commits, isEarlier: true };
    }
    const message = `The notes were not added to pull request ${number2}: it kept changing, or was closed.`;
    throw new BugbotError("provider", message);
  };
  return { shortIds: shortIds2, write };
}
async function withOwnIssues(context, { host, source, plan }, number2) {
  const order = { number: number2, tasks: [], startedAt: plan.startedAt };
  const open = (from) => openForWork(context, { host, source: from }, order);
  const pull = await open(source ?? NO_SOURCE).catch((error) => {
    if (context.signal.aborted || !source) throw error;
    const message = `Pull request ${number2} loses the stack traces of its earlier notes. ${messageOf(error)}`;
    return open(NO_SOURCE).then((opened) => {
      context.onProgress({ type: "warning", message });
      return opened;
    });
  });
  const issues = [...pull.plan.issues, ...plan.issues];
  return { ...pull, plan: { ...pull.plan, issues, groups: [...plan.groups, ...pull.plan.groups] } };
}
async function deferrals({ repository, budget }, pull, verdicts) {
  const old = await PullBranch.read(repository, pull);
  const rebased = await old.rebased();
  const branch = verdicts.reduce(
    (soFar, { shortId }) => soFar.withDeferral(shortId),
    rebased instanceof PullBranch ? rebased : old
  );
  const { number: number2, head, plan } = pull;
  return {
    ...{ version: 1, run: plan.startedAt, number: number2, head, usage: budget.usage, error: null },
    ...{ edits: branch.edits, verdicts, declined: [], needless: [], actions: [], postponed: [] }
  };
}

// packages/fix/src/publish/withdraw.ts
async function withdraw({ onProgress }, publisher, pull, earlier) {
  const why = `another run published work on the same issue first, in ${earlier.url}`;
  const body = `bugbot withdrew this pull request: ${why}. Issues that are not in that one get a new pull request.`;
  await publisher.withdraw?.({ ...pull, body });
  onProgress({ type: "info", message: `Withdrew pull request ${pull.number}: ${why}.` });
}

// packages/fix/src/publish/deliver.ts
async function deliver(context, parts, results, write) {
  let placements = [];
  try {
    const sent = await write();
    const { branch, commits } = sent;
    const pullRequest = sent.pullRequest ?? null;
    placements = commits.map((one) => ({ ...one, branch, pullRequest }));
    if (!pullRequest) return { placements };
    const revised = await withdrawIfLater(context, parts, results, sent, pullRequest);
    if (revised) return { placements: [], revised, isWithdrawn: true };
    await parts.publisher.complete?.(pullRequest);
    for (const { issue, verdict } of results.filter(isNoted)) {
      await parts.linker.link(issue, verdict, pullRequest);
    }
    return { placements };
  } catch (failure) {
    if (context.signal.aborted || !(failure instanceof BaseRewritten))
      return { placements, failure };
    const { message } = failure;
    const names = results.map(({ issue }) => issue.shortId).join(", ");
    context.onProgress({ type: "warning", message: `${message} Left for the next run: ${names}.` });
    const revised = results.map((one) => ({
      ...one,
      verdict: leftForNextRun(one.issue.shortId, message)
    }));
    return { placements, revised };
  }
}
async function withdrawIfLater(context, { publisher, history, plan: { startedAt } }, results, { branch, commits, isEarlier }, { number: number2 }) {
  if (!publisher.withdraw || isEarlier) return null;
  const pullRequests = await PullRequestHistory.read(history, new Date(startedAt));
  const earlierFor = ({ issue }) => pullRequestsFor(pullRequests, issue).filter((pull) => pull.number < number2 && pull.state !== "declined").find((pull) => pull.state === "open" || hasChangedSince(startedAt, pull));
  const earlier = results.map(earlierFor).find(Boolean);
  if (!earlier) return null;
  const commit = commits.at(-1)?.commit ?? "";
  await withdraw(context, publisher, { number: number2, branch, commit }, earlier);
  const cause = `Its pull request was withdrawn, since number ${earlier.number} came first.`;
  return results.map((result) => {
    const { shortId } = result.issue;
    const other = earlierFor(result);
    const verdict = other ? inPullRequest(shortId, other) : leftForNextRun(shortId, cause);
    return { ...result, verdict };
  });
}

// packages/fix/src/publish/finish-earlier-runs.ts
var SLACK_MS = 6e4;
async function finishEarlierRuns(context, parts) {
  const { publisher, history, linker, plan } = parts;
  if (plan.backLinks.length === 0) return;
  try {
    const links = history ? await withoutDoubles(context, parts, history) : plan.backLinks;
    const pulls = new Map(links.map(({ pullRequest }) => [pullRequest.number, pullRequest]));
    for (const pull of pulls.values()) await publisher.complete?.(pull);
    for (const link2 of links) {
      const grounds = () => readGrounds(history, link2);
      await linker.finish(link2, grounds);
      if (link2.isFix && link2.isRevised) await linker.correct(link2, grounds);
    }
  } catch (error) {
    context.signal.throwIfAborted();
    const message = `Earlier pull requests were not looked after; the next run tries again. ${messageOf(error)}`;
    context.onProgress({ type: "warning", message });
  }
}
async function readGrounds(history, { issue, head }) {
  const note = history && head ? await readNote((file) => history.readFile(head, file), issue) : null;
  return { reason: note?.record?.reason ?? null, evidence: note?.record?.evidence ?? null };
}
async function withoutDoubles(context, { publisher, plan }, history) {
  const pullRequests = await PullRequestHistory.read(history, new Date(plan.startedAt));
  const withdrawn = /* @__PURE__ */ new Set();
  const openFor = ({ issue }) => pullRequestsFor(pullRequests, issue).filter(
    ({ state, number: number2 }) => state === "open" && !withdrawn.has(number2)
  );
  const isUntouched = async ({ headCommit }) => {
    const commits = await history.commitsAhead(plan.base.commit, headCommit);
    return commits.every((one) => !one.isAmended && issuesNamedBy(one.message).length > 0);
  };
  for (const link2 of publisher.withdraw ? plan.backLinks : []) {
    for (const pull of openFor(link2)) {
      const first = pullRequestsFor(pullRequests, link2.issue).find(
        (other) => !withdrawn.has(other.number) && hasLostRace(pull, other)
      );
      if (!first || !await isUntouched(pull)) continue;
      const { number: number2, branch, headCommit: commit } = pull;
      await withdraw(context, publisher, { number: number2, branch, commit }, first);
      withdrawn.add(number2);
    }
  }
  return plan.backLinks.flatMap((link2) => {
    const open = openFor(link2);
    const pull = open.find(({ number: number3 }) => number3 === link2.pullRequest.number) ?? open[0];
    if (!pull) return [];
    const isFix2 = pullRequests.about(link2.issue).some((one) => one.pull === pull && one.outcome === "fixed");
    const { number: number2, url: url2, headCommit: head, isRevised } = pull;
    return { issue: link2.issue, isFix: isFix2, pullRequest: { number: number2, url: url2 }, head, isRevised };
  });
}
function hasLostRace(pull, other) {
  if (other.number >= pull.number || other.state === "declined") return false;
  const merged = other.closedAt === null ? Infinity : Date.parse(other.closedAt);
  return Date.parse(pull.run ?? "") < Math.min(Date.parse(other.createdAt) + SLACK_MS, merged);
}

// packages/fix/src/publish/link-back.ts
var renderComment = markdownTemplate(embedded["issue-comment.hbs"]);
var BackLinker = class {
  #context;
  #publisher;
  #source;
  #mayComment = true;
  constructor(context, source, publisher) {
    this.#context = context;
    this.#source = source;
    this.#publisher = publisher;
  }
  link(issue, verdict, pullRequest) {
    const isFix2 = verdict.outcome === "fixed";
    const grounds = { reason: verdict.reason, evidence: isFix2 ? verdict.proof.evidence : null };
    return this.#link({ issue, isFix: isFix2, pullRequest }, grounds);
  }
  /** For an earlier run's pull request. The comment comes last, so with it nothing is left to do. */
  async finish(link2, readGrounds2) {
    await this.#tryComment(link2.issue, async (source) => {
      if (!source.ensureComment) return;
      if (await source.hasComment?.(link2.issue, link2.pullRequest.url)) return;
      await this.#link(link2, await readGrounds2());
    });
  }
  /** Tells of a fix where the issue's comment still says that this pull request defers it. */
  async correct({ issue, pullRequest: { url: url2 } }, readGrounds2) {
    await this.#tryComment(issue, async (source) => {
      const [deferred, key] = [`investigation notes: ${url2}`, `after all: ${url2}`];
      if (!await source.hasComment?.(issue, deferred)) return;
      const text = await this.#text(await readGrounds2(), { url: url2, isFix: true, isLate: true });
      await source.ensureComment?.(issue, { key, text });
    });
  }
  async #text(grounds, facts) {
    const reason = await safeLine(grounds.reason ?? "", this.#context.secrets);
    return renderComment({ ...grounds, reason, ...facts });
  }
  async #link({ issue, isFix: isFix2, pullRequest }, grounds) {
    if (isFinding(issue)) return;
    await this.#askAssignee(issue, pullRequest);
    await this.#tryComment(issue, async (source) => {
      const { url: url2 } = pullRequest;
      const text = await this.#text(grounds, { url: url2, isFix: isFix2 });
      await source.ensureComment?.(issue, { key: url2, text });
    });
  }
  async #askAssignee(issue, pullRequest) {
    if (!this.#publisher.askForReview) return;
    try {
      const assignee = await this.#source?.assignee?.(issue);
      if (assignee) await this.#publisher.askForReview(pullRequest, assignee);
    } catch (error) {
      this.#warn(`The assignee of ${issue.shortId} is not asked for a review.`, error);
    }
  }
  async #tryComment(issue, work) {
    if (!this.#source || !this.#mayComment || isFinding(issue)) return;
    try {
      await work(this.#source);
    } catch (error) {
      this.#mayComment = !endsTheRun(error);
      const subject = this.#mayComment ? `${issue.shortId} gets` : "The issues get";
      this.#warn(`${subject} no link to the pull request.`, error);
    }
  }
  #warn(what, error) {
    this.#context.signal.throwIfAborted();
    this.#context.onProgress({ type: "warning", message: `${what} ${messageOf(error)}` });
  }
};

// packages/fix/src/publish/propose.ts
async function propose(context, plan, { results, changes, recipe }) {
  const { base, startedAt: run, period } = plan;
  const { costUsd } = context.budget.usage;
  const commits = await writeCommits(context, plan, results, changes);
  const common2 = { base, date: new Date(run) };
  if (commits.length === 0) return [];
  const impact = impactsOf(results.map(({ issue }) => ({ issue, period, at: run })));
  const facts = { run, recipe, impact };
  const attempted = results.filter(({ verdict }) => verdict.outcome !== "skipped");
  if (plan.publish !== "pr-per-fix") {
    const text = pullRequestText(results, { ...facts, costUsd, attempted: attempted.length });
    const subject = commits[0]?.message.split("\n", 1).join();
    const title = commits.length === 1 && changes.length === 1 && subject ? subject : text.title;
    return [{ ...common2, ...text, title, branch: batchBranch(run), commits }];
  }
  const timedOut = results.filter(
    ({ verdict }) => "cause" in verdict && verdict.cause === "timeout"
  );
  const inNoCommit = attempted.filter((result) => !isNoted(result)).length;
  const share = costUsd === null ? null : costUsd / commits.length;
  return commits.map((commit, index) => {
    const own = results.filter(({ issue }) => commit.shortIds.includes(issue.shortId));
    const listed2 = index === 0 ? [...own, ...timedOut] : own;
    const count = own.length + (index === 0 ? inNoCommit : 0);
    return {
      ...common2,
      ...pullRequestText(listed2, { ...facts, costUsd: share, attempted: count }),
      title: commit.message.split("\n", 1).join(),
      branch: `${BRANCH_PREFIX}${commit.shortIds[0]}`,
      commits: [commit]
    };
  });
}
function pullRequestText(results, about) {
  const verdicts = results.map(({ verdict }) => verdict);
  const issues = results.map(({ issue }) => issue);
  return {
    title: pullRequestTitle(results),
    body: pullRequestBody(results, formatMarker(about, verdicts, issues), about.recipe),
    draft: isDraft(results)
  };
}
async function writeCommits(context, plan, results, changes) {
  const { repository, settings } = context;
  const base = plan.base.commit;
  const noted = results.filter(isNoted);
  if (noted.length === 0) return [];
  const everyFile = changes.flatMap(({ patch }) => patch);
  const beside = { tree: await repository.write(base, everyFile), date: plan.startedAt };
  const described = await pLimit(settings.concurrency).map(changes, async (change, index) => {
    const earlier = plan.publish === "pr-per-fix" ? [] : changes.slice(0, index);
    const before = earlier.flatMap(({ patch }) => patch);
    const addedLines2 = await addedLineDigests(repository, base, before, change.patch);
    const edits = await fixEdits(repository, base, before, change.patch);
    return { ...change, facts: { ...beside, addedLines: addedLines2, edits } };
  });
  const commits = await Promise.all(
    described.map(async ({ shortIds: shortIds2, patch, subject, facts }) => {
      const own = noted.filter(({ issue }) => shortIds2.includes(issue.shortId));
      const notes = await Promise.all(own.map((result) => noteChange(context, facts, result)));
      return { shortIds: shortIds2, message: fixCommitMessage(own, subject), patch: [...patch, ...notes] };
    })
  );
  for (const result of noted.filter(({ verdict }) => verdict.outcome === "deferred")) {
    const patch = [await noteChange(context, beside, result)];
    commits.push({ shortIds: [result.issue.shortId], message: noteCommitMessage(result), patch });
  }
  return commits;
}
function batchBranch(startedAt) {
  const stamp = new Date(startedAt).toISOString().slice(0, 19).replace(/[-:]/g, "");
  return `${BRANCH_PREFIX}batch-${stamp.replace("T", "-")}`;
}

// packages/fix/src/publish/publish-batch.ts
var MAX_REPEATS = 3;
async function publishBatch(context, { publisher, source, history, host }, { plan, batch }, onStep) {
  const inspectNow = async (options) => {
    const verdicts = await recheck(publisher && history, plan, batch.verdicts, options);
    return inspect(context, plan, { ...batch, verdicts });
  };
  const inspected = await inspectNow({ mayRepeat: true });
  const orphans = await Promise.all(plan.orphans.map((orphan) => withSafeResults(context, orphan)));
  const results = [...orphans.flatMap((orphan) => orphan.results), ...inspected.results];
  let published = { version: 1, results, placements: [], recipe: inspected.recipe };
  onStep(published);
  if (!publisher) return published;
  const linker = new BackLinker(context, source, publisher);
  const parts = { publisher, history, linker, plan };
  const failures = [];
  const record2 = (revised, placed = []) => {
    const byShortId = new Map(revised.map((result) => [result.issue.shortId, result]));
    const results2 = published.results.map((old) => byShortId.get(old.issue.shortId) ?? old);
    published = { ...published, results: results2, placements: [...published.placements, ...placed] };
    onStep(published);
  };
  const sendAll = async (branches) => {
    const withdrawn2 = [];
    for (const { shortIds: shortIds2, write } of branches) {
      const own = published.results.filter(({ issue }) => shortIds2.includes(issue.shortId));
      const delivery = await deliver(context, parts, own, write);
      record2(delivery.revised ?? [], delivery.placements);
      if (delivery.isWithdrawn) withdrawn2.push(...shortIds2);
      if (!("failure" in delivery)) continue;
      context.signal.throwIfAborted();
      failures.push(delivery.failure);
    }
    return withdrawn2;
  };
  const branchesOf = async (work) => {
    const notes = host && await addToNotesPull(context, { host, source, plan }, work);
    if (notes) return [notes];
    return (await propose(context, plan, work)).map((proposal) => newBranch(parts, proposal));
  };
  await sendAll(orphans.map((orphan) => adoptedBranch(parts, orphan)));
  let withdrawn = await sendAll(await branchesOf(inspected));
  const isWithdrawn = (shortId) => withdrawn.includes(shortId);
  for (let repeats = 0; withdrawn.length > 0 && repeats < MAX_REPEATS; repeats++) {
    const rest = await inspectNow({ mayRepeat: false });
    record2(rest.results.filter(({ issue }) => isWithdrawn(issue.shortId)));
    const branches = await branchesOf(rest);
    withdrawn = await sendAll(branches.filter(({ shortIds: shortIds2 }) => shortIds2.some(isWithdrawn)));
  }
  await finishEarlierRuns(context, parts);
  throwFirst(context, failures);
  return published;
}
async function withSafeResults(context, orphan) {
  const results = orphan.entries.map((one) => safeResult(context, { ...one, event: null }));
  const subject = orphan.subject && withoutSentryLinks(await safeLine(orphan.subject, context.secrets));
  return { ...orphan, subject, results: await Promise.all(results) };
}
function adoptedBranch({ publisher, plan }, { branch, run, subject, entries, impact, results }) {
  const commits = entries.map(({ issue: { shortId }, commit }) => ({ shortId, commit }));
  const text = {
    ...pullRequestText(results, { run, costUsd: null, impact }),
    ...subject && { title: subject }
  };
  return {
    shortIds: commits.map(({ shortId }) => shortId),
    write: async () => {
      const pullRequest = await publisher.adopt?.({ ...text, base: plan.base, branch }) ?? null;
      return { branch, pullRequest, commits };
    }
  };
}
function newBranch({ publisher }, proposal) {
  return {
    shortIds: proposal.commits.flatMap(({ shortIds: shortIds2 }) => shortIds2),
    write: async () => {
      const { commits: ids2, branch, pullRequest } = await publisher.publish(proposal);
      const commits = proposal.commits.flatMap(
        ({ shortIds: shortIds2 }, at) => shortIds2.map((shortId) => ({ shortId, commit: ids2[at] ?? null }))
      );
      return { branch, pullRequest, commits };
    }
  };
}
function throwFirst({ onProgress }, failures) {
  if (failures.length === 0) return;
  const first = failures.find(isHostOutage) ?? failures[0];
  const others = failures.filter((failure) => failure !== first);
  for (const error of others) onProgress({ type: "warning", message: messageOf(error) });
  if (others.length === 0 || !(first instanceof BugbotError)) throw first;
  const message = `${failures.length} branches were not published to the end. The first: ${first.message}`;
  throw new BugbotError(first.kind, message, { cause: first });
}

// packages/fix/src/publish/published.ts
var PublishedSchema = object({
  version: literal(1),
  results: array(
    object({ issue: IssueSchema, event: nullable(CrashEventSchema), verdict: VerdictSchema })
  ),
  placements: array(PlacementSchema),
  recipe: StoredRecipeSchema
});

// packages/fix/src/publish/publish-stage.ts
var publishStage = {
  async load(context) {
    const plan = await loadPlan(context);
    return { plan, batch: await loadBatch(context.out, plan) };
  },
  schema: PublishedSchema,
  fileOf: () => null,
  async run(context, { connect, resumes }, { plan, batch }, save) {
    if (resumes) context.budget.record(batch.usage);
    let published;
    try {
      const onStep = (soFar) => published = soFar;
      await save(await publishBatch(context, await connect(), { plan, batch }, onStep));
    } catch (error) {
      const hasWork = batch.verdicts.some(hasNote);
      return { ...published, error: hasWork ? withWayToFinish(error, context.out.dir) : error };
    }
    return {
      ...published,
      beforePublishing: issueResults(plan, batch.verdicts),
      error: batch.error && new BugbotError(batch.error.kind, batch.error.message)
    };
  }
};
function withWayToFinish(error, out) {
  if (!(error instanceof BugbotError)) return error;
  const folder = /^[\w./-]+$/.test(out) ? out : `'${out.replaceAll("'", "'\\''")}'`;
  const way = `The run's work is kept: \`bugbot fix --stage publish --out ${folder}\`, with the same other options, finishes it for free.`;
  return new BugbotError(error.kind, `${error.message}
${way}`, { cause: error });
}

// packages/fix/src/solve/solve-stage.ts
var solveStage = {
  load: loadPlan,
  schema: SavedSolutionSchema,
  fileOf: ({ group }) => solutionFile(group),
  async run(context, parts, plan, save) {
    const groups = chosenGroups(plan, parts.group);
    if (groups.length === 0) return {};
    let counted2 = context.budget.usage;
    const environment = await parts.openEnvironment(plan);
    const workplace = { agent: parts.agent, environment, tree: environment.base };
    const stop = new AbortController();
    const signal = AbortSignal.any([context.signal, stop.signal]);
    const solutions = await pLimit(context.settings.concurrency).map(groups, async (group) => {
      const solution = await solveGroup({ ...context, signal }, workplace, group);
      const isCutOff = context.signal.aborted && !solution.verdicts.some(hasNote);
      if (solution.error) stop.abort(new BugbotError(solution.error.kind, solution.error.message));
      const usage = spentBetween(counted2, counted2 = context.budget.usage);
      await save({ ...solution, usage, recipe: environment.recipe, run: plan.startedAt });
      return isCutOff ? { ...solution, verdicts: [] } : solution;
    });
    const verdicts = solutions.flatMap((solution) => solution.verdicts);
    const error = solutions.find((solution) => solution.error)?.error;
    return {
      results: issueResults(plan, verdicts),
      error: error ? new BugbotError(error.kind, error.message) : null
    };
  }
};
function chosenGroups(plan, wanted) {
  const chosen = plan.groups.filter(({ id }) => wanted === null || id === wanted.toUpperCase());
  if (wanted === null || groupIds(plan).includes(wanted.toUpperCase())) return chosen;
  const known = groupIds(plan).join(", ") || "none";
  throw new BugbotError("setup", `The plan has no group ${wanted}. Its groups: ${known}.`);
}

// packages/fix/src/stages/stages.ts
var FIX_STAGES = {
  plan: planStage,
  solve: solveStage,
  combine: combineStage,
  publish: publishStage
};

// packages/fix/src/run-fix-job.ts
async function runFixJob(context, parts) {
  const agent = parts.solve?.agent ?? parts.combine?.agent ?? null;
  const environment = lazyProofEnvironment(context, { prepare: parts.prepareEnvironment, agent });
  const summary = await runStages(context, parts, environment);
  const closed = environment.close();
  try {
    const failure = summary.error ?? ((parts.solve ?? parts.publish) && allFailed(summary));
    const error = failure ? reportedError(failure, context) : null;
    const report = await writeFixReport(context, summary, error);
    await parts.onReport?.(report);
    return report;
  } finally {
    await closed;
  }
}
async function runStages(context, { plan, solve: solve2, combine: combine2, publish, prepareEnvironment }, { open: openEnvironment, close }) {
  const summary = { ...EMPTY_SUMMARY };
  const run = async (stage, parts) => Object.assign(summary, await runStage(stage, context, parts));
  let retried;
  try {
    if (plan) await run(FIX_STAGES.plan, plan);
    else Object.assign(summary, planSummary(await loadPlan(context)));
    const earlier = summary.plan?.inEarlierPulls?.length ? summary.plan : null;
    if (earlier && plan?.host) await run(retryPlanStage, { ...plan, host: plan.host });
    if (solve2) await run(FIX_STAGES.solve, { ...solve2, openEnvironment });
    context.signal.throwIfAborted();
    if (combine2) await run(FIX_STAGES.combine, { ...combine2, openEnvironment, resumes: !solve2 });
    void close();
    if (earlier && solve2) {
      const { agent, group, remote = null } = solve2;
      await run(retrySolveStage, { agent: () => agent, group, remote, prepareEnvironment });
    }
    if (earlier && (publish || solve2 && !solve2.group)) {
      const host = (await publish?.())?.host ?? null;
      retried = await finishRetries(context, earlier, { host, resumes: !solve2 });
    }
    if (publish) await run(FIX_STAGES.publish, { connect: publish, resumes: !combine2 });
    return withRetried(summary, retried);
  } catch (error) {
    return { ...withRetried(summary, retried), error };
  }
}
function withRetried(summary, retried) {
  if (!retried) return summary;
  return {
    ...summary,
    results: [...summary.results, ...retried.results],
    placements: [...summary.placements, ...retried.placements],
    error: isHostOutage(retried.error) ? retried.error : summary.error ?? retried.error
  };
}
function allFailed({ results, beforePublishing }) {
  const verdicts = [...results, ...beforePublishing].map(({ verdict }) => verdict);
  const failed2 = verdicts.find(({ outcome }) => outcome === "failed");
  if (!failed2 || verdicts.some(hasNote)) return null;
  const message = `Every attempted issue failed. ${failed2.shortId}: ${failed2.reason}`;
  return new BugbotError("provider", message);
}

// packages/fix/src/explain/explain.ts
async function explainIssue(parts, given) {
  const briefer = new Briefer(parts);
  const briefed = await briefer.brief(given, await briefer.event(given));
  const { issue, event } = briefed;
  const shaper = await Shaper.open(parts, [briefed], []);
  const { issues } = await shaper.group({ id: issue.shortId, issues: [briefed] });
  return {
    ...bareReport("explain", null),
    title: issue.title,
    platform: event.platform,
    message: event.message,
    brief: issues[0]?.brief ?? null,
    exceptions: event.exceptions.map(({ type, value, frames }) => ({
      type,
      value,
      frames: frames.map((frame) => ({
        filename: frame.filename ?? frame.absPath,
        function: frame.function,
        line: frame.line,
        inApp: frame.inApp,
        path: frame.path
      }))
    }))
  };
}

// packages/fix/src/status/status.ts
async function fixStatus(parts) {
  const now = parts.now();
  const pullRequests = await PullRequestHistory.read(
    parts.history,
    new Date(now.getTime() - STATUS_PERIOD_MS)
  );
  const mentions = recentMentions(pullRequests, now);
  const fixed = mentions.filter(({ outcome }) => outcome === "fixed");
  const fixes = await trackFixes(parts, fixed);
  return {
    ...bareReport("status", null),
    fixes: statusFixes(fixes),
    efforts: effortsOf(mentions),
    openPullRequests: pullRequests.open.map(({ number: number2, url: url2, title = "", createdAt }) => ({
      number: number2,
      url: url2,
      title,
      openedAt: createdAt
    })),
    totals: recentTotals(fixes, mentions, now),
    summary: trackRecord(fixes, mentions)
  };
}

// packages/fix/src/status/status-markdown.ts
var MAX_ROWS = 500;
function statusMarkdown({ fixes, totals }) {
  const rows = fixes.slice(0, MAX_ROWS).map((fix) => ({
    ...fix,
    title: fix.title ?? "",
    evidence: fix.evidence ?? "unknown",
    eventsPerDay: inFigures({ value: fix.eventsPerDay, isPartial: false }),
    users: inFigures({ value: fix.users, isPartial: false })
  }));
  const moreRows = fixes.length - rows.length;
  return renderStatus({ totals: totals && totalsRows(totals), rows, moreRows });
}

// packages/fix/src/follow-up/follow-up-report.ts
var render = markdownTemplate(embedded["follow-up-report.hbs"]);
async function writeFollowUpReport({ out, settings, budget }, pullRequests, error) {
  const report = {
    version: 1,
    job: "follow-up",
    error,
    usage: budget.usage,
    out: out.dir,
    dryRun: settings.dryRun,
    pullRequests
  };
  await out.writeJson("report.json", report);
  await out.write("report.md", `${render({ ...report, usage: describeUsage(report.usage) })}
`);
  return report;
}

// packages/fix/src/follow-up/plan/plan-stage.ts
var PULLS_AT_ONCE = 4;
var followUpPlanStage = {
  load: () => Promise.resolve(null),
  schema: FollowUpPlanSchema,
  fileOf: () => FOLLOW_UP_PLAN_FILE,
  async run(context, parts, _input, save) {
    const plan = await planFollowUp(context, parts);
    await save(plan);
    return plan;
  }
};
async function planFollowUp(context, parts) {
  const { secrets, signal } = context;
  const startedAt = context.now().toISOString();
  const reads = sharedReads(context, parts.host);
  const failed2 = async (link2, error) => {
    if (signal.aborted || endsTheRun(error)) throw error;
    const failure = await safeLine(messageOf(error), secrets);
    return { ...link2, checks: "unknown", notices: [], failure };
  };
  const surveys = await pLimit(PULLS_AT_ONCE).map(await ownPulls(context, parts), async (link2) => {
    try {
      const survey = await lookAtPull(reads, link2.number);
      if (survey) await acknowledge(context, parts, survey);
      return survey;
    } catch (error) {
      return failed2(link2, error);
    }
  });
  const { configCommit } = parts;
  const plan = { version: 1, startedAt, configCommit, seen: [], pulls: [] };
  for (const survey of surveys.filter((one) => one !== null)) {
    if ("failure" in survey) {
      plan.seen.push(survey);
      continue;
    }
    const { state, checks, notices, tasks, pushed, isBodyStale } = survey;
    const link2 = { number: state.number, url: state.url };
    try {
      if (tasks.length + pushed.length > 0 || isBodyStale) {
        const baseTip = await reads.tipOf(state.baseBranch);
        plan.pulls.push(await briefPull(context, parts, survey, { startedAt, baseTip }));
      }
      plan.seen.push({ ...link2, checks, notices, failure: null });
    } catch (error) {
      plan.seen.push(await failed2(link2, error));
    }
  }
  return plan;
}
async function ownPulls({ now, onProgress }, { host, numbers, isNamed }) {
  const own = /* @__PURE__ */ new Map();
  const listed2 = host.history.pullRequests({ branchPrefix: BRANCH_PREFIX, closedSince: now() });
  for await (const { number: number2, url: url2, state, body } of listed2) {
    if (state !== "open") break;
    if (readMarker(body) && (numbers?.includes(number2) ?? true)) own.set(number2, url2);
  }
  for (const number2 of (numbers ?? []).filter((one) => !own.has(one))) {
    const pull = isNamed ? await host.pull(number2) : null;
    if (pull?.state === "open") {
      const message = `bugbot did not open pull request ${number2}, or the hidden first line of its body is gone. follow-up looks only after bugbot's own; \`bugbot review ${number2}\` reads any.`;
      throw new BugbotError("setup", message);
    }
    onProgress({ type: "info", message: `Pull request ${number2} is not an open one of bugbot's.` });
  }
  return [...own].map(([number2, url2]) => ({ number: number2, url: url2 })).sort((a, b) => a.number - b.number);
}
function sharedReads({ repository, secrets }, host) {
  const baseChecks = /* @__PURE__ */ new Map();
  const branches = memoize(async (prefix) => {
    const found = await host.history.branches(prefix);
    return new Map(found.map(({ name, commit }) => [name, commit]));
  });
  return {
    host,
    secrets,
    heads: () => branches(BRANCH_PREFIX),
    mayWrite: memoize((login) => host.mayWrite(login)),
    tipOf: memoize(async (branch) => {
      const tip = (await repository.branchTips(host.remote(), [branch])).get(branch);
      if (tip) return tip;
      const message = `The base branch ${branch} is gone. Give the pull request another base.`;
      throw new BugbotError("provider", message);
    }),
    checksOfBase(commit, number2) {
      const checks = baseChecks.get(commit) ?? host.followUp(number2).checks(commit);
      baseChecks.set(commit, checks);
      return checks;
    }
  };
}
async function acknowledge({ onProgress, signal }, { reactor }, { state, tasks }) {
  const messages = tasks.flatMap(({ origin }) => origin?.message ?? []);
  if (!reactor || messages.length === 0) return;
  try {
    const pull = (await reactor()).followUp(state.number);
    const distinct = new Map(messages.map((message) => [`${message.kind}${message.id}`, message]));
    for (const message of distinct.values()) await pull.acknowledge(message);
  } catch (error) {
    signal.throwIfAborted();
    const message = `A wish on pull request ${state.number} gets no reaction. ${messageOf(error)}`;
    onProgress({ type: "warning", message });
  }
}

// packages/fix/src/follow-up/publish/publish-stage.ts
var followUpPublishStage = {
  load: ({ out }) => readFollowUpPlan(out),
  schema: object({ version: literal(1) }),
  fileOf: () => null,
  async run(context, parts, plan) {
    let connected;
    const once = { ...parts, connect: () => connected ??= parts.connect() };
    const pulls = [];
    let error;
    for (const seen of plan.seen) {
      try {
        const outcome = await publishPull(context, once, plan, seen);
        if (outcome) pulls.push(outcome);
      } catch (cause) {
        if (context.signal.aborted) return { pulls, error: cause };
        pulls.push({ number: seen.number, actions: [], failure: messageOf(cause) });
        if (endsTheRun(cause)) error ??= cause;
        if (isHostOutage(cause)) {
          const message = `Pull request ${seen.number}: ${messageOf(cause)}`;
          error ??= new BugbotError("provider", message, { cause });
        }
      }
    }
    return { pulls, error };
  }
};
async function publishPull(context, { connect, resumes }, plan, { number: number2, notices }) {
  const pull = plan.pulls.find((one) => one.number === number2);
  if (pull) {
    const revision = await loadRevision(context.out, plan.startedAt, pull);
    if (revision && resumes) context.budget.record(revision.usage);
    const { host, source } = await connect();
    const work = { pull, revision, notices };
    const { actions, hasMoved, commit } = await publishRevision(context, host, work);
    if (commit && revision) await tellOfNewFixes(context, source, pull, revision);
    const isUnsolved = !revision && !hasMoved && pull.tasks.length > 0;
    const failure = "The solve stage left no result for it. The next run tries again.";
    return { number: number2, actions, hasMoved, ...isUnsolved && { failure } };
  }
  if (notices.length === 0) return null;
  const followUp = (await connect()).host.followUp(number2);
  const settled = notices.map(settledNotice);
  for (const answer of answersFor(settled, null)) await followUp.ensureAnswer(answer);
  return {
    number: number2,
    actions: settled.map(({ kind, outcome, reason }) => ({ kind, outcome, reason }))
  };
}
async function tellOfNewFixes(context, source, pull, { verdicts }) {
  const linker = new BackLinker(context, source, {});
  const { deferred = [] } = markerOf(pull.body, pull).issues;
  for (const issue of pull.plan.issues.filter(({ shortId }) => deferred.includes(shortId))) {
    const verdict = verdicts.find(({ shortId }) => shortId === issue.shortId);
    if (verdict?.outcome !== "fixed") continue;
    await linker.correct({ issue, pullRequest: pull }, async () => {
      const safe = await safeResult(context, { issue, event: null, verdict });
      return { reason: safe.verdict.reason, evidence: verdict.proof.evidence };
    });
  }
}

// packages/fix/src/follow-up/pull-reports.ts
var PullReports = class {
  #entries = /* @__PURE__ */ new Map();
  addPlan({ seen, pulls }) {
    const planned = new Map(pulls.map(({ number: number2, tasks }) => [number2, tasks]));
    for (const { notices: found, ...pull } of seen) {
      const tasks = planned.get(pull.number)?.map(({ kind }) => kind) ?? [];
      const notices = found.map(({ kind, reason }) => ({
        kind,
        outcome: "declined",
        reason
      }));
      const entry = { ...pull, tasks, notices, actions: notices, waiting: tasks };
      this.#entries.set(pull.number, { ...entry, isUnpublished: false });
    }
  }
  /** The solve stage knows nothing of the notices. */
  add(outcomes) {
    this.#update(outcomes, ({ actions }, { notices }) => ({ actions: [...actions, ...notices] }));
  }
  addPublished(outcomes) {
    this.#update(outcomes, ({ actions, hasMoved, failure }, entry) => ({
      actions,
      waiting: hasMoved ? entry.tasks : [],
      isUnpublished: failure !== void 0 && entry.failure === null
    }));
  }
  all() {
    return [...this.#entries.values()].map(
      ({ number: number2, url: url2, checks, actions, waiting, failure }) => ({
        ...{ number: number2, url: url2, checks, actions, waiting, failure }
      })
    );
  }
  /** Null where the job was done: all was published, and not every pull request with work broke. */
  whyFailed() {
    const entries = [...this.#entries.values()];
    const hasSuccess = entries.some(({ failure, tasks }) => !failure && tasks.length > 0);
    const failed2 = entries.find(
      ({ failure, isUnpublished }) => failure && (isUnpublished || !hasSuccess)
    );
    return failed2 ? `Pull request ${failed2.number}: ${failed2.failure}` : null;
  }
  #update(outcomes, change) {
    for (const outcome of outcomes) {
      const entry = this.#entries.get(outcome.number);
      if (!entry) continue;
      const failure = entry.failure ?? outcome.failure ?? null;
      Object.assign(entry, { failure, waiting: [] }, change(outcome, entry));
    }
  }
};

// packages/fix/src/follow-up/solve/solve-stage.ts
var followUpSolveStage = {
  load: ({ out }) => readFollowUpPlan(out),
  schema: RevisionSchema,
  fileOf: ({ number: number2 }) => revisionFile(number2),
  async run(context, parts, plan, save) {
    const revisions = [];
    for (const pull of plan.pulls.filter(({ tasks }) => tasks.length > 0)) {
      const revision = { ...await solvePull(context, parts, pull), run: plan.startedAt };
      await save(revision);
      revisions.push(revision);
    }
    const error = revisions.find((revision) => revision.error)?.error;
    return {
      pulls: revisions.map(outcomeOf),
      ...error && { error: new BugbotError(error.kind, error.message) }
    };
  }
};
function outcomeOf(revision) {
  const { number: number2, actions } = revision;
  return {
    number: number2,
    actions: [
      ...actions.map(({ kind, outcome, reason }) => ({ kind, outcome, reason })),
      ...postponedActions(revision)
    ]
  };
}

// packages/fix/src/follow-up/run-follow-up.ts
var MAX_ROUNDS = 3;
async function runFollowUp(context, parts) {
  const reports = new PullReports();
  let failure;
  try {
    failure = await runRounds(context, parts, reports);
    const message = reports.whyFailed();
    if (message) failure ??= new BugbotError("provider", message);
  } catch (error2) {
    failure = error2;
  }
  const error = failure ? reportedError(failure, context) : null;
  return writeFollowUpReport(context, reports.all(), error);
}
async function runRounds(context, parts, reports) {
  let { plan } = parts;
  for (let round = 1; ; round++) {
    const { moved, error } = await runStages2(context, { ...parts, plan }, reports);
    if (error || moved.length === 0 || !plan || round === MAX_ROUNDS) return error;
    const message = `Someone has pushed to pull request ${moved.join(", ")} meanwhile. Starting again.`;
    context.onProgress({ type: "info", message });
    plan = { ...plan, numbers: moved, isNamed: false };
  }
}
async function runStages2(context, { plan, solve: solve2, publish }, reports) {
  const planned = plan ? await runStage(followUpPlanStage, context, plan) : await readFollowUpPlan(context.out);
  reports.addPlan(planned);
  const hasWrites = planned.pulls.length > 0 || planned.seen.some(({ notices }) => notices[0]);
  if (!hasWrites) return { moved: [] };
  const solved = solve2 && await runStage(followUpSolveStage, context, solve2);
  const published = publish && !context.signal.aborted ? await runStage(followUpPublishStage, context, { connect: publish, resumes: !solve2 }) : null;
  if (solved && !(publish && context.signal.aborted)) reports.add(solved.pulls);
  if (published) reports.addPublished(published.pulls);
  context.signal.throwIfAborted();
  return {
    moved: published?.pulls.flatMap(({ number: number2, hasMoved }) => hasMoved ? number2 : []) ?? [],
    error: isHostOutage(published?.error) ? published?.error : solved?.error ?? published?.error
  };
}

// packages/fix/src/replay/score/share.ts
var Z = 1.959964;
function shareOf(items, counts) {
  const [count, of] = [items.filter(counts).length, items.length];
  if (of === 0) return { count, of, interval: null };
  const centre = (count + Z ** 2 / 2) / (of + Z ** 2);
  const reach = Z * Math.sqrt(count * (of - count) / of + Z ** 2 / 4) / (of + Z ** 2);
  const interval = {
    low: count === 0 ? 0 : centre - reach,
    high: count === of ? 1 : centre + reach
  };
  return { count, of, interval };
}
function describeShare({ count, of, interval }) {
  if (!interval) return "none to count";
  return `${count} of ${of} (${Math.round(interval.low * 100)}\u2013${Math.round(interval.high * 100)}%)`;
}

// packages/fix/src/replay/score/scorecard.ts
var ENOUGH_CRASHES = 20;
var STACK = / at (\S+ )?\(?\S+:\d+(:\d+|\)).*/;
function scorecard(report) {
  const { crashes, totals, knownFix } = report;
  const who = knownFix ? "the team's own patches" : totals.map(({ model }) => model).join(", ");
  const earlier = crashes.flatMap(({ results }) => results).filter(({ reused }) => reused).length;
  return {
    heading: oneLine(`Replay of ${counted(crashes.length, "crash", "crashes")} with ${who}`),
    models: totals.map(({ model }) => knownFix ? "Known fix" : oneLine(model)),
    totals: totalRows(report),
    crashes: crashes.map((crash) => crashView(crash, totals)),
    cautions: cautions(report),
    spent: knownFix ? null : describeUsage(report.usage),
    reused: earlier === 0 ? null : counted(earlier, "result")
  };
}
function describeScore(result) {
  return [describeOutcome(result), result.verdict].filter(Boolean).join(", ");
}
function describeOutcome({
  outcome,
  evidence,
  cause
}) {
  const detail = evidence ?? cause;
  return detail ? `${outcome} (${detail})` : outcome;
}
function totalRows({ totals, knownFix }) {
  const row2 = (label, cell) => ({
    label,
    cells: totals.map(cell)
  });
  const unfinished = totals.some((one) => one.unfinished > 0) ? [row2("Unfinished, so not counted", (one) => String(one.unfinished))] : [];
  const time = row2("Time", (one) => describeTime(one.durationMs));
  const reproduced = row2("Fixed with the crash reproduced", (one) => describeShare(one.reproduced));
  if (knownFix) {
    return [
      row2("Accepted as a fix", (one) => describeShare(one.fixed)),
      reproduced,
      ...unfinished,
      time
    ];
  }
  return [
    row2("Fixed", (one) => describeShare(one.fixed)),
    reproduced,
    row2("Judged fixes that agree", (one) => describeShare(one.agreeing)),
    row2("Judged reproduced fixes that agree", (one) => describeShare(one.reproducedAgreeing)),
    row2("Unjudged fixes", (one) => String(one.unjudged)),
    ...unfinished,
    row2("Cost", (one) => describeCost(one.usage.costUsd)),
    row2(
      "Cost for each fix that agrees",
      (one) => one.agreeing.count === 0 ? "none agrees" : describeCost(one.costPerAgreeingUsd)
    ),
    time
  ];
}
function crashView(crash, totals) {
  const { commit, subject, shortId, exception, teamDiff } = crash;
  const order = totals.map(({ model }) => model);
  const finished = crash.results.map((result) => ({
    model: result.model,
    outcome: describeOutcome(result),
    isFixed: result.outcome === "fixed",
    verdict: result.verdict,
    reason: oneLine(result.reason, 600),
    verdictReason: result.verdictReason ? oneLine(result.verdictReason, 600).replace(STACK, "") : null,
    cost: describeCost(result.usage.costUsd),
    time: describeTime(result.durationMs),
    diff: result.bugbotDiff ? plainText(result.bugbotDiff) : null,
    out: result.out
  }));
  const unfinished = crash.unfinished.map(({ model, cause, reason }) => ({
    model,
    outcome: `unfinished (${cause})`,
    isFixed: false,
    verdict: null,
    reason: oneLine(reason, 600),
    verdictReason: null,
    cost: "",
    time: "",
    diff: null,
    out: null
  }));
  return {
    commit: commit.slice(0, 7),
    subject: oneLine(subject, 120),
    shortId,
    exception: exception && oneLine(exception, 80),
    teamDiff: teamDiff ? plainText(teamDiff) : null,
    results: [...finished, ...unfinished].sort(
      (a, b) => order.indexOf(a.model) - order.indexOf(b.model)
    )
  };
}
function cautions({ crashes, totals, knownFix }) {
  const most = Math.max(...totals.map(({ fixed }) => fixed.of));
  const isUneven = crashes.some((one) => one.results.length > 0 && one.unfinished.length > 0);
  const unfinished = totals.reduce((sum2, one) => sum2 + one.unfinished, 0);
  const fromTests = crashes.filter(({ shortId }) => shortId === null).length;
  const sentences = [
    knownFix && "No model ran. This shows whether bugbot can prove a right fix here, not how often it finds one.",
    unfinished > 0 && `${counted(unfinished, "result is", "results are")} unfinished, and counted neither way. Once the cause is gone, the same command takes up what is left.`,
    isUneven && "The models have not finished the same crashes, so their totals do not compare yet.",
    !isUneven && isTie(totals) && "The intervals of fixed crashes overlap, and so do those of fixes that agree: no model is clearly ahead.",
    !knownFix && most > 0 && most < ENOUGH_CRASHES && `With ${counted(most, "crash", "crashes")}, go by the intervals. A higher max-issues narrows them.`,
    !knownFix && most > 0 && fromTests > 0 && `${counted(fromTests, "event was", "events were")} made from a test's throw. A crash in production may be harder.`
  ];
  return sentences.filter((sentence) => sentence !== false);
}
function isTie(totals) {
  const overlap = (shares) => {
    const intervals = shares.flatMap(({ interval }) => interval ?? []);
    return intervals.every(({ low }) => intervals.every(({ high }) => low <= high));
  };
  return totals.filter(({ fixed }) => fixed.of > 0).length > 1 && overlap(totals.map(({ fixed }) => fixed)) && overlap(totals.map(({ agreeing }) => agreeing));
}
function describeCost(usd) {
  if (usd === null) return "unknown";
  return usd > 0 && usd < 5e-3 ? "<$0.01" : `$${usd.toFixed(2)}`;
}
function describeTime(ms) {
  const seconds = Math.round(ms / 1e3);
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return `${seconds}s`;
  return minutes < 60 ? `${minutes}m ${seconds % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}

// packages/fix/src/replay/score/cut-short.ts
function cutShort(result, { exhausted, outage }) {
  const { outcome, cause, challenge: challenge2, reason, usage } = result;
  const lacksAnswer = cause === "budget" || challenge2 === "not-run" || outcome === "failed";
  if (lacksAnswer && exhausted) return { cause: "budget", reason: exhausted };
  if (outage) return { cause: "outage", reason: outage };
  if (cause === "timeout" && usage.outputTokens === 0) {
    return { cause: "outage", reason: "The model gave no answer within issue-timeout." };
  }
  const isOwnFailure = cause === "timeout" || cause === "agent";
  const couldNotTry = outcome === "skipped" || outcome === "failed" && !isOwnFailure;
  return couldNotTry ? { cause: "environment", reason } : null;
}

// packages/fix/src/replay/score/saved-results.ts
import { createHash as createHash5 } from "node:crypto";
import { readFile as readFile4 } from "node:fs/promises";

// packages/fix/src/replay/case-result.ts
var CaseResultSchema = object({
  /** The team's fix. */
  commit: string(),
  model: nullable(string()),
  outcome: picklist(["fixed", "deferred", "skipped", "failed"]),
  evidence: nullable(picklist(EVIDENCE_LEVELS)),
  /** As in a fix report, or `future-visible`. Null for a fixed crash. */
  cause: nullable(string()),
  reason: string(),
  challenge: nullable(picklist(["held", "not-run", "off"])),
  /** What the team's test says of the patch. Null unless the crash is fixed. */
  verdict: nullable(picklist(["agrees", "differs", "unjudged"])),
  verdictReason: nullable(string()),
  teamDiff: string(),
  /** Also of a patch that was refused. */
  bugbotDiff: nullable(string()),
  usage: UsageSchema,
  /** Of the fix job, without set-up and without the team's test. */
  durationMs: number()
});

// packages/fix/src/replay/score/saved-results.ts
var SavedResultSchema = object({
  version: literal(1),
  bugbotVersion: optional(string()),
  result: CaseResultSchema,
  finishedAt: string(),
  /** The folder with its transcripts and test output. */
  out: string()
});
function resultFile({ commit, parent, event, testFiles }, { name, settings }) {
  const identity = JSON.stringify([commit, parent, event, testFiles, name, settings]);
  return `${commit.slice(0, 12)}-${createHash5("sha256").update(identity).digest("hex").slice(0, 24)}.json`;
}
async function readResult(folder, file) {
  try {
    const text = await readFile4(folder.path(file), "utf8");
    const saved = safeParse(SavedResultSchema, jsonOrUndefined(text));
    return saved.success ? saved.output : null;
  } catch (error) {
    if (codeOf(error) === "ENOENT") return null;
    throw error;
  }
}

// packages/fix/src/replay/score/totals.ts
function totalsOf(model, results, unfinished) {
  const isFixed = ({ outcome }) => outcome === "fixed";
  const isReproduced = (result) => isFixed(result) && result.evidence === "reproduced";
  const agrees = ({ verdict }) => verdict === "agrees";
  const fixes = results.filter(isFixed);
  const judged = fixes.filter((fix) => agrees(fix) || fix.verdict === "differs");
  const agreeing = shareOf(judged, agrees);
  const usage = sumUsage(results.map((result) => result.usage));
  return {
    model,
    unfinished,
    fixed: shareOf(results, isFixed),
    reproduced: shareOf(results, isReproduced),
    agreeing,
    reproducedAgreeing: shareOf(judged.filter(isReproduced), agrees),
    unjudged: fixes.length - judged.length,
    usage,
    costPerAgreeingUsd: usage.costUsd === null || agreeing.count === 0 ? null : usage.costUsd / agreeing.count,
    durationMs: results.reduce((sum2, { durationMs }) => sum2 + durationMs, 0)
  };
}

// packages/fix/src/replay/score/score-trials.ts
var STOPPED = { cause: "stopped", reason: "The run ended first." };
async function scoreTrials(trials, models, secrets) {
  const byCase = [...groupBy(trials, (trial) => trial.case)];
  const crashes = await Promise.all(byCase.map(([one, own]) => scoreCrash(one, own, secrets)));
  const totals = models.map(({ name }) => {
    const results = crashes.flatMap((crash) => crash.results.filter(({ model }) => model === name));
    return totalsOf(name, results, crashes.length - results.length);
  });
  return { crashes, totals };
}
async function scoreCrash({ commit, parent, subject, origin, issue, event }, trials, secrets) {
  const unfinished = trials.filter(({ saved }) => !saved).map(async (trial) => {
    const { cause, reason } = trial.unfinished ?? STOPPED;
    return { model: trial.model.name, cause, reason: await safeLine(reason, secrets) };
  });
  return {
    commit,
    parent,
    subject,
    origin,
    shortId: issue.id === null ? null : issue.shortId,
    // The message is left out: it can hold production data, and a scorecard is passed around.
    exception: event.exceptions.at(-1)?.type ?? null,
    teamDiff: trials.find(({ saved }) => saved)?.saved?.result.teamDiff ?? null,
    results: trials.flatMap(scoredResult),
    unfinished: await Promise.all(unfinished)
  };
}
function scoredResult({ model, saved, reused }) {
  if (!saved) return [];
  const { commit, teamDiff, ...result } = saved.result;
  return [{ ...result, model: model.name, reused, finishedAt: saved.finishedAt, out: saved.out }];
}

// packages/fix/src/replay/score/scorecard-markdown.ts
var MAX_DIFF_LENGTH2 = 2e4;
var render2 = markdownTemplate(embedded["scorecard.hbs"], {
  diff(text) {
    const fence = markdownFence(truncate(text, MAX_DIFF_LENGTH2), "diff");
    return text.length > MAX_DIFF_LENGTH2 ? `${fence}

\`report.json\` has all of it.` : fence;
  }
});
function scorecardMarkdown(report) {
  const { error, knownFix, notes, passedOver } = report;
  const compares = report.totals.length > 1;
  return render2({ ...scorecard(report), error, knownFix, notes, passedOver, compares });
}

// packages/fix/src/replay/score/watch-agent.ts
function watchAgent(agent) {
  const watched = {
    name: agent.name,
    outage: null,
    async ask(request) {
      watched.outage = null;
      try {
        return await agent.ask(request);
      } catch (error) {
        const isModelsOwn = error instanceof NoValidReply || request.signal.aborted;
        if (!isModelsOwn) watched.outage = messageOf(error);
        throw error;
      }
    }
  };
  return watched;
}

// packages/fix/src/replay/score/run-replay.ts
var MAX_OUTAGES = 2;
async function runReplay(context, parts) {
  const { out, budget, onProgress } = context;
  const { found, models } = parts;
  const trials = await planTrials(parts);
  if (trials.length > 0) onProgress({ type: "info", message: announcement(parts, trials) });
  const error = await runTrials(context, parts, trials).then(
    () => nothingTried(trials),
    (thrown) => thrown
  );
  const report = {
    version: 1,
    job: "replay",
    error: error ? reportedError(error, context) : null,
    usage: budget.usage,
    out: out.dir,
    bugbotVersion: parts.bugbotVersion,
    knownFix: models.every(({ agent }) => !agent),
    ...await scoreTrials(trials, models, context.secrets),
    passedOver: found.passedOver,
    notes: found.notes
  };
  await out.writeJson("report.json", report);
  await out.write("report.md", `${scorecardMarkdown(report)}
`);
  return report;
}
async function planTrials({ found, models, results, fresh, bugbotVersion }) {
  const trials = [];
  for (const one of found.cases) {
    for (const model of models) {
      const earlier = fresh ? null : await readResult(results, resultFile(one, model));
      const saved = earlier?.bugbotVersion === bugbotVersion ? earlier : null;
      trials.push({ case: one, model, saved, reused: saved !== null, unfinished: null });
    }
  }
  return trials;
}
function announcement({ found, models, maxCostUsd }, trials) {
  const names = models.map(({ name, agent }) => agent ? name : "the team's own patches");
  const reused = trials.filter((trial) => trial.reused).length;
  const isFree = reused === trials.length || models.every(({ agent }) => !agent);
  return [
    `Replaying ${counted(found.cases.length, "crash", "crashes")} with ${names.join(", ")}.`,
    ...reused > 0 ? [`Saved earlier: ${reused} of ${counted(trials.length, "result")}.`] : [],
    isFree ? "It costs nothing." : `It may spend up to $${dollars(maxCostUsd)} (max-cost).`,
    "Nothing is published."
  ].join(" ");
}
function dollars(amount2) {
  return amount2 < 0.01 ? String(amount2) : amount2.toFixed(2);
}
async function runTrials(context, parts, trials) {
  const { budget, signal, onProgress } = context;
  const outages = /* @__PURE__ */ new Map();
  for (const [index, trial] of trials.entries()) {
    const before = trials[index - 1]?.case;
    if (before && before !== trial.case) await parts.release(before);
    if (trial.saved) continue;
    signal.throwIfAborted();
    const { model } = trial;
    const inARow = outages.get(model) ?? [];
    trial.unfinished = budget.exhausted ? { cause: "budget", reason: budget.exhausted } : inARow[MAX_OUTAGES - 1] ?? null;
    if (trial.unfinished) continue;
    const place = `[${index + 1}/${trials.length}] ${trial.case.commit.slice(0, 7)}`;
    const task = parts.models.length > 1 ? `${place} ${model.name}` : place;
    onProgress({ type: "task-started", task, title: oneLine(trial.case.subject, 100) });
    const ended = await runTrial(
      { ...context, onProgress: asPhasesOf(task, onProgress) },
      parts,
      trial
    );
    if ("result" in ended) trial.saved = ended;
    else trial.unfinished = ended;
    outages.set(model, "cause" in ended && ended.cause === "outage" ? [...inARow, ended] : []);
    const summary = "result" in ended ? describeScore(ended.result) : `unfinished (${ended.cause})`;
    onProgress({ type: "task-finished", task, ok: "result" in ended, summary });
  }
}
function asPhasesOf(task, onProgress) {
  return (event) => {
    if ("message" in event) onProgress(event);
    else if (event.type === "task-progress") onProgress({ ...event, task });
  };
}
async function runTrial({ out: runOut, budget, signal, now, onProgress }, { models, results, bugbotVersion }, { case: one, model }) {
  const name = `${models.indexOf(model) + 1}-${model.name.replace(/[^\w.-]+/g, "-").slice(0, 60)}`;
  const out = await runOut.folder(`${one.commit.slice(0, 12)}-${one.issue.shortId}/${name}`);
  const agent = model.agent && watchAgent(model.agent);
  const result = await model.tryCase(one, { agent, out, onProgress }).catch((error) => {
    if (endsTheRun(error)) throw error;
    return { failure: messageOf(error) };
  });
  signal.throwIfAborted();
  if ("failure" in result) return { cause: "environment", reason: result.failure };
  const unfinished = cutShort(result, {
    exhausted: budget.exhausted,
    outage: agent?.outage ?? null
  });
  if (unfinished) return unfinished;
  const saved = {
    version: 1,
    bugbotVersion,
    result,
    finishedAt: now().toISOString(),
    out: out.dir
  };
  await results.writeJson(resultFile(one, model), saved);
  return saved;
}
function nothingTried(trials) {
  const first = trials[0]?.unfinished;
  if (!first || trials.some(({ saved, unfinished }) => saved ?? unfinished?.cause === "budget")) {
    return null;
  }
  const kind = first.cause === "outage" ? "provider" : "setup";
  return new BugbotError(kind, `No crash could be replayed. ${first.reason}`);
}

// packages/fix/src/replay/find/case-collector.ts
import { createHash as createHash6 } from "node:crypto";

// packages/fix/src/replay/find/candidate.ts
function subjectOf({ message }) {
  return message.split("\n", 1).join();
}
function isProductCode(file) {
  return ecosystemOf(file) !== void 0 && !isTestSide(file);
}
function isTestCode(file) {
  return ecosystemOf(file) !== void 0 && isTestSide(file);
}
function mayHoldTests(file) {
  return ecosystemOf(file)?.splitTests !== void 0;
}

// packages/fix/src/replay/find/remembered-trials.ts
import { readFile as readFile5, rm } from "node:fs/promises";

// packages/fix/src/replay/find/pick-throw.ts
var ASSERTION = /Assert|Expectation|ComparisonFailure|^Failed$/;
var FAULT = /(Type|Reference|Range|Attribute|UnboundLocal|Name|ZeroDivision|DivisionByZero|Recursion|NoMethod|StackOverflow|SystemStack)Error$|(NullPointer|OutOfBounds|ClassCast|Arithmetic)Exception$/;
var SERVER_ERROR = /\b500\b|internal server error/i;
function failuresOf({ tests, unloaded, exitCode, output }) {
  const failures = [
    ...(tests ?? []).flatMap(
      ({ file, name, status, flaky, failure }) => status === "failed" && !flaky ? { file, name, text: failure ?? "" } : []
    ),
    ...unloaded.map(({ file, message }) => ({ file, name: null, text: message }))
  ];
  if (failures.length > 0 || exitCode === 0) return failures;
  return [{ file: null, name: null, text: output.slice(-8e3) }];
}
function curedFailures(red, green) {
  const results = green.flatMap(({ tests }) => tests ?? []);
  const passed = new Set(results.filter(({ status }) => status === "passed").map(keyOf));
  const stillFailing = green.flatMap(failuresOf);
  return red.flatMap(failuresOf).filter(
    (failure) => failure.name === null ? !stillFailing.some(({ file }) => mayBeSame(file, failure.file)) : passed.has(keyOf(failure))
  );
}
function crashingThrows(red, green, stacks) {
  const before = red.flatMap(({ thrown }) => thrown ?? []);
  const after = green.flatMap(({ thrown }) => thrown ?? []);
  const picked = curedFailures(red, green).flatMap((failure) => {
    const isOwn2 = ({ during }) => mayBeSame(during.file, failure.file) && mayBeSame(during.name, failure.name);
    const remaining = after.filter(isOwn2);
    const probed = before.filter(isOwn2);
    const printed = probed.some((one) => shows(failure.text, one)) ? null : stacks.thrown(failure.text);
    const throws = printed ? [{ ...printed, during: failure }, ...probed] : probed;
    return throws.flatMap((thrown) => {
      const frames = thrown.frames.filter((frame) => !isOfTest(frame));
      const isShown = shows(failure.text, thrown);
      const isCrash = frames.length > 0 && !isCheckOfTest(thrown, remaining) && (isShown ? !isReworded(thrown, remaining) : isHiddenCrash(thrown, failure, after));
      return isCrash ? { thrown: { ...thrown, frames }, failure, isShown } : [];
    });
  });
  return picked.toSorted((a, b) => Number(b.isShown) - Number(a.isShown));
}
function shows(text, { types, message }) {
  const isNamed = (type) => text.includes(type.split(/[.\\:$]/).at(-1) ?? type);
  const firstLine = message.trim().split("\n", 1).join().slice(0, 200);
  return (types.length === 0 ? /panic/i.test(text) : types.some(isNamed)) && text.includes(firstLine);
}
function isOfTest(frame) {
  return isTestSide(frame.file) || /(^|::)tests?::/.test(frame.function ?? "");
}
function isCheckOfTest(thrown, remaining) {
  const { types, message, frames } = thrown;
  if (!frames[0] || !isOfTest(frames[0])) return false;
  if (types.some((type) => ASSERTION.test(type)) || /^assertion|^called `/.test(message))
    return true;
  return types.length > 0 && !remaining.some((other) => isSameThrow(thrown, other));
}
function isReworded(thrown, remaining) {
  const alike = remaining.filter((other) => isSamePlace(thrown, other));
  return alike.length > 0 && alike.every(({ message }) => message !== thrown.message);
}
function isHiddenCrash(thrown, { text }, after) {
  const isFault = thrown.types.length === 0 || thrown.types.some((type) => FAULT.test(type));
  return (isFault || SERVER_ERROR.test(text)) && !after.some((other) => isSamePlace(thrown, other));
}
function isSameThrow(one, other) {
  return isSamePlace(one, other) && one.message === other.message;
}
function isSamePlace(one, other) {
  const placeOf = ({ types, frames }) => JSON.stringify([types, frames[0]]);
  return placeOf(one) === placeOf(other);
}
function keyOf({ file, name }) {
  return JSON.stringify([file, name]);
}
function mayBeSame(a, b) {
  return a === null || b === null || a === b;
}

// packages/fix/src/replay/find/printed-stack.ts
import path from "node:path";
var POSITION = /^(?::|", line |:line |\()(\d{1,7})/;
var PATH = /[^\s"'()<>:,]+/g;
var PYTHON_FILE = /\.py$/;
var HEADER = /^(?:E\s+|Caused by: |Uncaught )?([\w.\\:$]{0,200}(?:Error|Exception))(?:: (.*))?$/;
var PANIC_HEADER = /^panic: (.*?)(?: \[recovered.*\])?$/;
var FUNCTION_NAME = /\bat (?:async |new )?([\w.$<>]{1,200}) ?\(|\bin [`']?([\w.#<>?!]{1,200})'?$/;
var MAX_LINE_LENGTH2 = 1e3;
var PrintedStacks = class {
  #byName;
  constructor(files) {
    this.#byName = groupBy([...files], (file) => path.posix.basename(file));
  }
  /** Innermost first. */
  places(failure) {
    const lines = linesOf3(failure);
    const places = lines.flatMap(
      (text, at) => [...text.matchAll(PATH)].flatMap(({ 0: printed, index }) => {
        const line = POSITION.exec(text.slice(index + printed.length))?.[1];
        const file = line ? this.#fileOf(printed) : null;
        if (!file) return [];
        const above = /\.(go|rs)$/.test(file) ? `${lines[at - 1] ?? ""}
` : "";
        return { file, line: Number(line), text: above + text.replace(printed, "") };
      })
    );
    return places.some(({ file }) => PYTHON_FILE.test(file)) ? places.reverse() : places;
  }
  /** The exception that a failure shows, for a runner that has no probe. */
  thrown(failure) {
    const places = this.places(failure);
    const headers = linesOf3(failure).flatMap((line) => {
      const [, panic] = PANIC_HEADER.exec(line) ?? [];
      if (panic !== void 0) return { types: [], message: panic };
      const [, type, message = ""] = HEADER.exec(line) ?? [];
      return type ? { types: [type], message } : [];
    });
    const header = places.some(({ file }) => PYTHON_FILE.test(file)) ? headers.at(-1) : headers[0];
    const frames = places.map(({ file, text }) => {
      const [, called, within] = FUNCTION_NAME.exec(text) ?? [];
      return { file, function: called ?? within ?? null };
    });
    return header && frames.length > 0 ? { ...header, frames } : null;
  }
  /** A printed path is absolute, or relative to the top or to a project; the JVM prints a bare name. */
  #fileOf(printed) {
    if (/(^|\/)(node_modules|site-packages|vendor|pkg\/mod)\//.test(printed)) return null;
    const given = printed.replace(/^(\.\.?\/)+/, "");
    const namesakes = this.#byName.get(path.posix.basename(given)) ?? [];
    const [whole] = namesakes.filter((file) => `/${given}`.endsWith(`/${file}`)).sort((a, b) => b.length - a.length);
    const longer = namesakes.filter((file) => file.endsWith(`/${given}`));
    return whole ?? (longer.length === 1 ? longer[0] ?? null : null);
  }
};
function linesOf3(text) {
  return text.split("\n").map((line) => line.slice(0, MAX_LINE_LENGTH2).trim());
}

// packages/fix/src/replay/find/thrown-event.ts
var MAX_FRAMES = 50;
var MAX_MESSAGE_LENGTH = 2e3;
var WORD = /[\p{L}\p{N}_]+/gu;
var IDENTIFIER = new RegExp("_|\\p{Ll}\\p{Lu}", "u");
var COMMENT = /^\s*(\/\/|\/?\*|#)/;
var PLATFORMS = { jvm: "java", rust: "native", custom: "other" };
async function thrownEvent(repository, fix, { picked, stacks }) {
  const { thrown, failure, isShown } = picked;
  const [given = "panic"] = thrown.types;
  const message = thrown.message.slice(0, MAX_MESSAGE_LENGTH);
  const unknown = await wordsNotIn(repository, fix.parent, `${given} ${message}`);
  if (namesAddition(message, unknown, fix)) return null;
  const ofTests = new Set(
    fix.testSide.flatMap((change) => wordsOf(`${change.path} ${textAfter(change)}`))
  );
  const isOfTest2 = (word) => unknown.has(word) && ofTests.has(word);
  const withoutPaths = fix.testFiles.reduce(
    (text, file) => text.replaceAll(file, "[text]"),
    message
  );
  const value = withoutPaths.replace(
    WORD,
    (word) => isOfTest2(word) && IDENTIFIER.test(word) ? "[text]" : word
  );
  const declared = (word) => fix.testSide.some((change) => textAfter(change).includes(`class ${word}`));
  const type = wordsOf(given).some((word) => isOfTest2(word) && declared(word)) ? "Error" : given;
  const frames = await framesOf(
    repository,
    fix,
    picked,
    isShown ? stacks.places(failure.text) : []
  );
  const ecosystem = ecosystemOf(frames.at(-1)?.filename ?? "")?.name;
  if (ecosystem === void 0) return null;
  const title = [type, value.split("\n", 1).join()].filter(Boolean).join(": ");
  return {
    ...describedEvent({ title, message: null, level: "error", places: [] }),
    platform: PLATFORMS[ecosystem] ?? ecosystem,
    exceptions: [{ type, value, module: null, handled: false, frames }]
  };
}
async function framesOf(repository, fix, { thrown }, places) {
  const frames = [];
  let next = 0;
  for (const { file, function: name } of withoutRepeats(thrown.frames.slice(0, MAX_FRAMES))) {
    const text = await repository.readText(fix.parent, file);
    if (text === null) continue;
    const lastName = wordsOf(name ?? "").at(-1);
    const at = places.findIndex(
      (place, index) => index >= next && place.file === file && (index === 0 || lastName === void 0 || wordsOf(place.text).includes(lastName))
    );
    if (at >= 0) next = at + 1;
    const source = sourceAt(places[at], text, fix);
    frames.push({
      ...{ filename: file, function: name, line: source?.line ?? null, inApp: true },
      ...{ absPath: null, module: null, column: null, variables: null, path: null },
      source: source ? [source] : []
    });
  }
  return frames.reverse();
}
function withoutRepeats(frames) {
  return frames.filter(
    ({ file, function: name }, at) => name === null || !frames.slice(0, at).some((one) => one.file === file && one.function?.endsWith(`.${name}`))
  );
}
function sourceAt(place, parentText, { testSide }) {
  if (!place) return null;
  const lineOf = (text2) => text2.split(/\r?\n/)[place.line - 1];
  const text = lineOf(parentText);
  const withTests = testSide.find(({ path: path3 }) => path3 === place.file);
  if (text === void 0 || withTests && lineOf(textAfter(withTests)) !== text) return null;
  return { line: place.line, text };
}
function namesAddition(message, unknown, { code }) {
  const lines = code.flatMap((change) => textAfter(change).split("\n"));
  const added = new Set(lines.filter((line) => !COMMENT.test(line)).flatMap(wordsOf));
  return [...message.matchAll(WORD)].some(({ 0: word, index }) => {
    const isName = IDENTIFIER.test(word) || /['"`.]/.test(message.charAt(index - 1));
    return isName && unknown.has(word) && added.has(word);
  });
}
async function wordsNotIn(repository, commit, text) {
  const words = wordsOf(text);
  const excerpts = await repository.findWords(commit, words, ".bugbot");
  const known = new Set(excerpts.flatMap(wordsOf));
  return new Set(words.filter((word) => !known.has(word)));
}
function wordsOf(text) {
  return text.match(WORD) ?? [];
}

// packages/fix/src/replay/find/try-commit.ts
var MAX_WATCHED = 30;
var CommitTrialSchema = variant("result", [
  object({ result: literal("crash"), event: CrashEventSchema, testFiles: array(string()) }),
  object({ result: literal("no-crash"), reason: string() }),
  /** The machine or the options are at fault, so a later run may do better. */
  object({ result: literal("cannot-run"), reason: string() })
]);
async function tryCommit({ repository, out, settings, signal }, { environment, problem }, fix) {
  const log = (name, text) => out.write(`search/${fix.commit.slice(0, 12)}/${name}.log`, text);
  const cause = problem ?? environment.setUpFailure;
  const cannotRun = (reason) => ({
    result: "cannot-run",
    reason: cause === null ? reason : `${reason} ${cause}`
  });
  const noCrash = (reason) => ({ result: "no-crash", reason });
  const selections = selectTests(environment.runners, fix.testFiles);
  if (selections.length === 0) return cannotRun("No runner takes its tests.");
  const run = async (name, patch, watch2) => {
    const checkout = await environment.open(patch.filter((change) => !isSubmodule(change)));
    try {
      const build = await checkout.build();
      if (build && build.exitCode !== 0) return await log(name, build.output).then(() => null);
      const request = { watch: watch2, timeoutMs: settings.testTimeoutMs, signal };
      const ran = await runTests(checkout.box, selections, request);
      await log(name, ran.log);
      return ran.runs;
    } finally {
      await checkout.close();
    }
  };
  const files = await repository.files(fix.parent);
  const stacks = new PrintedStacks(files);
  const changed = fix.code.map(({ path: path3 }) => path3).filter((path3) => files.includes(path3));
  let watch = changed.slice(0, MAX_WATCHED);
  let red = await run("without-fix", fix.testSide, watch);
  const named2 = (red ?? []).flatMap(failuresOf).flatMap(({ text }) => stacks.places(text));
  const elsewhere = named2.map(({ file }) => file).filter(isProductCode);
  if (elsewhere.length > 0 && !elsewhere.some((file) => watch.includes(file))) {
    watch = [.../* @__PURE__ */ new Set([...elsewhere, ...watch])].slice(0, MAX_WATCHED);
    red = await run("without-fix", fix.testSide, watch);
  }
  if (!red) return cannotRun("The parent does not build with its tests.");
  if (red.some(({ timedOut }) => timedOut)) {
    return cannotRun("Its tests do not end within test-timeout on the parent.");
  }
  if (red.flatMap(failuresOf).length === 0) return noCrash("Its tests pass on the parent too.");
  const green = await run("with-fix", fix.patch, watch);
  if (!green || curedFailures(red, green).length === 0) {
    return cannotRun("Its tests fail here even with the fix.");
  }
  const throws = crashingThrows(red, green, stacks);
  for (const picked of throws.slice(0, 5)) {
    const event = await thrownEvent(repository, fix, { picked, stacks });
    const testFiles = selections.flatMap((selection) => selection.files ?? []);
    if (event) return { result: "crash", event, testFiles };
  }
  return noCrash(
    throws.length > 0 ? "Its tests throw on the parent only for lack of something that it adds." : "Its tests fail on the parent, but not by a throw in product code."
  );
}
function isSubmodule(change) {
  return change.action === "write" && change.kind === "submodule";
}

// packages/fix/src/replay/find/remembered-trials.ts
var SavedSchema = object({ version: literal(1), trial: CommitTrialSchema });
async function rememberedTrial({ dir, fresh, secrets }, commit, tryIt) {
  const folder = await OutFolder.open(dir, secrets);
  const name = `${commit}.json`;
  if (fresh) await rm(folder.path(name), { force: true });
  const text = await readFile5(folder.path(name), "utf8").catch(() => "");
  const saved = safeParse(SavedSchema, jsonOrUndefined(text));
  if (saved.success) return saved.output.trial;
  const trial = await tryIt();
  if (trial.result !== "cannot-run") await folder.writeJson(name, { version: 1, trial });
  return trial;
}

// packages/fix/src/replay/find/team-fix.ts
async function readTeamFix(repository, commit) {
  const parent = commit.parents[0] ?? commit.id;
  const patch = await repository.patch(parent, commit.id);
  const old = new Set(await repository.files(parent));
  const byFile = splitPatch(patch, {
    named: patch.map(({ path: path3 }) => path3).filter(isTestCode),
    existed: (file) => old.has(file),
    crashFiles: /* @__PURE__ */ new Set(),
    canRun: () => false
  });
  const mixed = byFile.product.filter(({ path: path3, action }) => action === "write" && mayHoldTests(path3)).map(async (change) => ({
    path: change.path,
    before: await repository.readText(parent, change.path),
    after: textAfter(change)
  }));
  const { product, testSide, testFiles } = await splitInlineTests(byFile, await Promise.all(mixed));
  const code = product.filter(({ path: path3 }) => isProductCode(path3));
  return { commit: commit.id, parent, patch, code, testSide, testFiles };
}

// packages/fix/src/replay/find/case-collector.ts
var MAX_SUBJECT_LENGTH2 = 200;
var MAX_REASON_LENGTH3 = 400;
var CaseCollector = class {
  cases = [];
  passedOver = [];
  /** What came of each commit whose tests were tried, in this run or an earlier one. */
  trials = [];
  #context;
  #parts;
  #seen = /* @__PURE__ */ new Set();
  constructor(context, parts) {
    this.#context = context;
    this.#parts = parts;
  }
  has({ commit }) {
    return this.#seen.has(commit.id);
  }
  /** With `mayTry` false, only an event from the tracker will do. */
  async add(candidate, mayTry = true) {
    if (this.has(candidate)) return;
    const { commit, origin } = candidate;
    this.#seen.add(commit.id);
    const subject = await safeLine(subjectOf(commit), this.#context.secrets, MAX_SUBJECT_LENGTH2);
    const passOver = (reason) => this.passOver({ commit: commit.id, subject, reason });
    const fix = await readTeamFix(this.#context.repository, commit).catch((error) => {
      if (error instanceof BugbotError && error.kind === "provider") return error;
      throw error;
    });
    if (fix instanceof BugbotError) return passOver(fix.message);
    if (fix.code.length === 0) return passOver("It changes no product code.");
    const known = { commit: commit.id, parent: fix.parent, subject, origin, teamPatch: fix.patch };
    const tracked = await this.#trackedCrash(candidate);
    if (tracked) {
      this.#take({ ...known, ...tracked, testFiles: fix.testFiles });
      return;
    }
    const noEvent = candidate.issue ? `${candidate.issue.shortId} has no event from before it. ` : "";
    if (fix.testFiles.length === 0) return passOver(`${noEvent}It adds or changes no test.`);
    if (!mayTry) return passOver(`${noEvent}Name it to have its tests tried.`);
    const trial = await this.#try(fix, subject);
    this.trials.push(trial.result);
    if (trial.result !== "crash") return passOver(noEvent + trial.reason);
    const { event, testFiles } = trial;
    this.#take({ ...known, issue: madeUpIssue(commit.id, event), event, testFiles });
  }
  async passOver({ commit, subject, reason }) {
    const { secrets, onProgress } = this.#context;
    const passed = {
      commit,
      subject: await safeLine(subject, secrets, MAX_SUBJECT_LENGTH2),
      reason: await safeLine(reason, secrets, MAX_REASON_LENGTH3)
    };
    this.passedOver.push(passed);
    const name = commit?.slice(0, 7) ?? passed.subject;
    onProgress({ type: "info", message: `Passed over ${name}: ${passed.reason}` });
  }
  #take(one) {
    const count = this.cases.push(one);
    const message = `Found crash ${count}: ${one.commit.slice(0, 7)} ${one.subject}`;
    this.#context.onProgress({ type: "info", message });
  }
  /** The issue as it stood before the fix. A later event may show the fixed code. */
  async #trackedCrash({ issue, commit }) {
    const { source } = this.#parts;
    if (!issue || !source) return null;
    const { date } = commit.committer;
    try {
      const event = await (source.eventBefore?.(issue, date) ?? source.event(issue));
      const isEarlier = source.eventBefore !== void 0 || new Date(event?.timestamp ?? date) < date;
      if (!event || !isEarlier) return null;
      const then = { title: event.title, events: null, users: null, lastSeen: event.timestamp };
      const codeMappings = await source.codeMappings?.(issue) ?? [];
      return { issue: { ...issue, ...then }, event, codeMappings };
    } catch (error) {
      this.#context.signal.throwIfAborted();
      if (!(error instanceof BugbotError)) throw error;
      const message = `The event of ${issue.shortId} cannot be read: ${messageOf(error)}`;
      this.#context.onProgress({ type: "warning", message });
      return null;
    }
  }
  #try(fix, subject) {
    const { secrets, onProgress } = this.#context;
    const { parents, memory, fresh } = this.#parts;
    return rememberedTrial({ dir: memory, fresh, secrets }, fix.commit, async () => {
      const message = `Looking for a crash in the tests of ${fix.commit.slice(0, 7)} ${subject}`;
      onProgress({ type: "info", message });
      const trial = await tryCommit(this.#context, await parents.open(fix), fix);
      if (trial.result !== "crash") await parents.release(fix);
      return trial;
    });
  }
};
function madeUpIssue(commit, { title }) {
  const digest = createHash6("sha256").update(commit).digest("hex");
  return {
    ...{ id: null, url: null, events: null, users: null, firstSeen: null, lastSeen: null },
    shortId: `REPLAY-${digest.slice(0, 8).toUpperCase()}`,
    project: "replay",
    title
  };
}

// packages/fix/src/replay/find/signs.ts
var CRASH = /\b(crash|panic|segfault|traceback|uncaught|unhandled|stack ?overflow|recursion|deref|NPE\b|nil\b|null ?pointer|NoneType|out of (range|bounds)|(div\w+|divide) by zero|cannot read prop|(error|status|http) 500|500 error|internal server error)/i;
var ERROR_TYPE = /[a-z](Error|Exception)\b/;
var THROWS = /\b(throw[ns]?|throwing|rais(e[sd]?|ing)|exceptions?)\b/i;
var FIX = /\b(fix(e[sd])?|bug(fix)?|hotfix|regression|prevent|avoid|guard|handle)\b|🐛/iu;
var EDGE = /\b(null|none|undefined|empty|missing|malformed|invalid|edge.case|errors?)\b/i;
var OTHER_WORK = /^\W{0,4}(feat|feature|add|adds|added|implement|introduce|support|refactor|perf|chore|docs?|style|tests?|ci|build|bump|release|revert|deprecate|rename|remove|drop)\b/i;
var GUARD = /\b(catch|except|rescue|recover|nil|null|None|undefined|isinstance|typeof|instanceof|IsNil|IsValid|isset|is_empty|isEmpty|checked_\w+|saturating_\w+)\b|\?\.|\?\?|&\.|\bif \(?(!|not )/;
var MAX_TEXT = 4e3;
var YEAR_MS = 365 * 24 * 60 * 60 * 1e3;
var SMALL_FIX_LINES = 30;
var LARGE_FIX_LINES = 150;
function messageSigns(message) {
  const [subject = "", ...lines] = message.slice(0, MAX_TEXT).split("\n");
  const body = lines.join("\n");
  const namesCrash = (text) => CRASH.test(text) || ERROR_TYPE.test(text);
  const isFix2 = FIX.test(subject);
  return sum([
    [namesCrash(subject), 5],
    [!namesCrash(subject) && namesCrash(body), 3],
    [THROWS.test(`${subject}
${body}`), 1],
    [isFix2, 2],
    [!isFix2 && FIX.test(body), 1],
    [EDGE.test(subject), 1],
    [!isFix2 && OTHER_WORK.test(subject), -4]
  ]);
}
function diffSigns(diffs) {
  const product = diffs.filter(({ path: path3 }) => isProductCode(path3));
  const tests = addedLines(diffs.filter(({ path: path3 }) => isTestCode(path3)));
  const size = product.reduce((lines, { added, removed }) => lines + added + removed, 0);
  return sum([
    [tests.some((line) => CRASH.test(line) || /NotPanic|NotThrow|not\.toThrow/.test(line)), 2],
    [addedLines(product).some((line) => GUARD.test(line)), 1],
    [size <= SMALL_FIX_LINES, 1],
    [size > LARGE_FIX_LINES, -3],
    [product.some(({ status }) => status === "added"), -2]
  ]);
}
function agePenalty(date, newest) {
  return Math.min(Math.max(newest.getTime() - date.getTime(), 0) / YEAR_MS, 8) * 0.75;
}
function addedLines(diffs) {
  return diffs.flatMap(({ hunks }) => hunks.flatMap(({ lines }) => lines)).filter((line) => line.startsWith("+"));
}
function sum(signs) {
  return signs.reduce((total, [holds, weight2]) => total + (holds ? weight2 : 0), 0);
}

// packages/fix/src/replay/find/history-candidates.ts
var MAX_PRODUCT_FILES = 10;
var MAX_MERGED = 6;
var MAX_DIFFS_READ = 150;
var SHORT_ID_WEIGHT = 4;
var MIN_SIGNS = 2;
var INLINE_TEST = /^\+.*(#\[(\w+::)?test\b|\bassert\w*!)/;
async function historyCandidates(repository, history) {
  const newest = history.commits[0]?.committer.date ?? /* @__PURE__ */ new Date(0);
  const withTests = withoutCopies(
    history.commits.filter((commit) => isWorthALook(history, commit))
  );
  const byMessage = withTests.map((commit) => {
    const messages = [commit, ...history.broughtBy(commit)].map(({ message }) => message);
    const namesIssue = messages.some((message) => linkedShortIds(message).length > 0);
    const signs = Math.max(...messages.map(messageSigns)) + (namesIssue ? SHORT_ID_WEIGHT : 0);
    return { commit, signs, penalty: agePenalty(commit.committer.date, newest) };
  });
  const ranked = (entries) => entries.toSorted((a, b) => b.signs - b.penalty - (a.signs - a.penalty));
  const byDiff = [];
  for (const entry of ranked(byMessage).slice(0, MAX_DIFFS_READ)) {
    const { id, parents } = entry.commit;
    const diffs = await repository.fileDiffs(parents[0] ?? id, id);
    const addsTest = diffs.some(
      ({ path: path3, added, hunks }) => isTestCode(path3) ? added > 0 : hunks.some(({ lines }) => lines.some((line) => INLINE_TEST.test(line)))
    );
    const signs = entry.signs + diffSigns(diffs);
    if (addsTest && signs >= MIN_SIGNS) byDiff.push({ ...entry, signs });
  }
  return {
    candidates: ranked(byDiff).map(({ commit }) => ({ commit, origin: "history", issue: null })),
    withTests: withTests.length
  };
}
function isWorthALook(history, commit) {
  if (!changesCodeAndTest(commit) || history.whyUnfit(commit) !== null) return false;
  if (commit.parents.length === 1) return true;
  const brought = history.broughtBy(commit);
  return brought.length > 0 && brought.length <= MAX_MERGED && !brought.some(changesCodeAndTest);
}
function changesCodeAndTest({ files }) {
  const product = files.filter(isProductCode);
  const hasTest = files.some(isTestCode) || product.some(mayHoldTests);
  return hasTest && product.length > 0 && product.length <= MAX_PRODUCT_FILES;
}
function withoutCopies(commits) {
  const keyOf2 = (commit) => JSON.stringify([subjectOf(commit), commit.author.date, commit.files]);
  return [...new Map(commits.map((commit) => [keyOf2(commit), commit])).values()];
}

// packages/fix/src/replay/find/branch-log.ts
var MAX_COMMITS = 2e3;
var PULL_IN_SUBJECT = /^Merge pull request #(\d+) |\(#(\d+)\)$/;
var PULL_IN_BODY = /^See merge request [\w./-]*!(\d+)$/m;
var REVERTS = /^This reverts commit ([\da-f]{40,64})\b/gm;
var OWN_TRAILER = /^Bugbot-Issue: /m;
var BranchLog = class _BranchLog {
  /** Newest first. */
  commits;
  #byId;
  #byPull = /* @__PURE__ */ new Map();
  #brought = /* @__PURE__ */ new Map();
  #reverted = /* @__PURE__ */ new Set();
  constructor(commits) {
    this.commits = commits;
    this.#byId = new Map(commits.map((commit) => [commit.id, commit]));
    for (const commit of commits) {
      const [, merged, squashed] = PULL_IN_SUBJECT.exec(subjectOf(commit)) ?? [];
      const pull = merged ?? PULL_IN_BODY.exec(commit.message)?.[1] ?? squashed;
      if (pull) this.#byPull.set(Number(pull), commit);
      if (this.#reverted.has(commit.id)) continue;
      for (const [, id = ""] of commit.message.matchAll(REVERTS)) this.#reverted.add(id);
    }
    this.#traceMerges();
  }
  static async read(repository, head) {
    return new _BranchLog(await repository.recentCommits(head, MAX_COMMITS));
  }
  /** Whether older commits exist that a shallow clone lacks. */
  get isShallow() {
    const isMissing = (id) => !this.#byId.has(id);
    return this.commits.length < MAX_COMMITS && this.commits.some((one) => one.parents.some(isMissing));
  }
  /** By its id, or the start of it. */
  find(id) {
    return this.#byId.get(id) ?? this.commits.find((commit) => commit.id.startsWith(id));
  }
  /** The commit that merged a pull request. One that was rebased has none. */
  ofPull(number2) {
    return this.#byPull.get(number2);
  }
  /** The commits that a merge brought to the branch. Empty for any other commit. */
  broughtBy({ id }) {
    return this.#brought.get(id) ?? [];
  }
  /** Why a commit is no fix of the team's to measure against, whatever it changed. */
  whyUnfit(commit) {
    if (this.#reverted.has(commit.id)) return "It was reverted.";
    const isOwn2 = [commit, ...this.broughtBy(commit)].some(
      ({ message }) => OWN_TRAILER.test(message)
    );
    return isOwn2 ? "bugbot wrote it." : null;
  }
  #traceMerges() {
    const mainLine = [];
    for (let at = this.commits[0]; at; at = this.#byId.get(at.parents[0] ?? "")) mainLine.push(at);
    const seen = new Set(mainLine.map(({ id }) => id));
    for (const merge of mainLine.toReversed()) {
      const brought = [];
      const waiting = merge.parents.slice(1);
      for (const id of waiting) {
        const commit = this.#byId.get(id);
        if (!commit || seen.has(id)) continue;
        seen.add(id);
        brought.push(commit);
        waiting.push(...commit.parents);
      }
      this.#brought.set(merge.id, brought);
    }
  }
};

// packages/fix/src/replay/find/named-commits.ts
async function namedCommits(repository, names) {
  const commits = /* @__PURE__ */ new Map();
  for (const name of names) {
    const refusal2 = (problem) => new BugbotError("setup", `"${oneLine(name, 100)}" ${problem}`);
    const id = await repository.findCommit(name);
    if (id === null) {
      throw refusal2(
        `names no single commit in ${repository.root}. Give the id of a fix, as git log shows it, and fetch it if this clone lacks it.`
      );
    }
    const commit = await repository.readCommit(id);
    const [parent] = commit.parents;
    if (parent === void 0) {
      throw refusal2("is the first commit, so there is no code before it. Name a later one.");
    }
    if (await repository.findCommit(parent) === null) {
      throw refusal2("has no parent in this shallow clone. Run git fetch --unshallow first.");
    }
    commits.set(id, commit);
  }
  return [...commits.values()];
}

// packages/fix/src/replay/find/tracked-candidates.ts
var MAX_LOOKUPS = 50;
async function* trackedCandidates(source, history) {
  const seen = /* @__PURE__ */ new Set();
  const offer = (commit, origin, issue) => {
    seen.add(issue.shortId);
    const reason = history.whyUnfit(commit);
    if (reason === null) return { commit, origin, issue };
    return { commit: commit.id, subject: subjectOf(commit), reason };
  };
  const unplaced = [];
  for await (const resolved of source.resolvedIssues?.() ?? []) {
    const commit = fixOf2(resolved, history);
    if (commit) yield offer(commit, "sentry", resolved.issue);
    else unplaced.push(resolved.issue);
  }
  let lookups = 0;
  for (const commit of history.commits.filter(({ files }) => files.some(isProductCode))) {
    for (const shortId of linkedShortIds(commit.message)) {
      if (seen.has(shortId) || ++lookups > MAX_LOOKUPS) continue;
      seen.add(shortId);
      const issue = await source.find?.(shortId);
      if (issue) yield offer(commit, "message", issue);
    }
  }
  for (const { shortId } of unplaced.filter((issue) => !seen.has(issue.shortId))) {
    const reason = "Its fix is not among this branch's latest commits, or changes no product code.";
    yield { commit: null, subject: shortId, reason };
  }
}
async function issuesFixedBy(source, history, commits) {
  const issues = /* @__PURE__ */ new Map();
  for (const { id, message } of commits) {
    const [shortId] = linkedShortIds(message);
    const issue = shortId ? await source.find?.(shortId) : null;
    if (issue) issues.set(id, issue);
  }
  const wanted = new Set(commits.flatMap(({ id }) => issues.has(id) ? [] : id));
  if (wanted.size === 0) return issues;
  for await (const { issue, commits: fixes, pullRequests } of source.resolvedIssues?.() ?? []) {
    const merges = pullRequests.flatMap((number2) => history.ofPull(number2)?.id ?? []);
    for (const start of [...fixes, ...merges]) {
      const id = [...wanted].find((whole) => whole.startsWith(start));
      if (id && wanted.delete(id)) issues.set(id, issue);
    }
    if (wanted.size === 0) break;
  }
  return issues;
}
function fixOf2({ commits, pullRequests }, history) {
  const fixes = [
    ...commits.flatMap((id) => history.find(id) ?? []),
    ...pullRequests.flatMap((number2) => history.ofPull(number2) ?? [])
  ].filter(({ files }) => files.some(isProductCode));
  return fixes.find(({ files }) => files.some(isTestCode)) ?? fixes[0];
}

// packages/fix/src/replay/find/find-cases.ts
var TRIES_FOR_EACH_CASE = 4;
var MIN_TRIES = 12;
var MAX_BROKEN_IN_A_ROW = 5;
async function findCases(context, parts) {
  const collector = new CaseCollector(context, parts);
  const history = await BranchLog.read(context.repository, parts.head);
  const search2 = { context, parts, collector, history };
  const notes = parts.commits.length > 0 ? await takeNamed(search2) : [...await searchTracker(search2), ...await searchHistory(search2)];
  return { cases: collector.cases, passedOver: collector.passedOver, notes };
}
async function takeNamed({ context, parts, collector, history }) {
  const commits = await namedCommits(context.repository, parts.commits);
  const { source } = parts;
  const issues = source && await unlessTrackerFails(context, () => issuesFixedBy(source, history, commits));
  for (const commit of commits) {
    await collector.add({ commit, origin: "named", issue: issues?.get(commit.id) ?? null });
  }
  return [];
}
async function searchTracker(search2) {
  const { context, parts, collector, history } = search2;
  if (!parts.source) return [];
  const found = trackedCandidates(parts.source, history);
  while (collector.cases.length < parts.limit) {
    const next = await unlessTrackerFails(context, () => found.next());
    if (!next) return ["Sentry could not be read to the end, so some of its fixes may be missing."];
    if (next.done) break;
    if ("reason" in next.value) await collector.passOver(next.value);
    else await collector.add(next.value, whyStop(search2) === null);
  }
  return [];
}
async function searchHistory(search2) {
  const { context, parts, collector, history } = search2;
  if (collector.cases.length >= parts.limit) return [];
  const { candidates, withTests } = await historyCandidates(context.repository, history);
  for (const candidate of candidates) {
    if (whyStop(search2) !== null) break;
    await collector.add(candidate);
  }
  const { length } = history.commits;
  const left = candidates.filter((candidate) => !collector.has(candidate)).length;
  return [
    `Commits read: ${length < MAX_COMMITS ? "" : "the latest "}${length}. Changing both product code and tests: ${withTests}. Of those, with signs of a crash's fix: ${candidates.length}.`,
    ...left > 0 ? [`Not tried: the ${left} least likely, ${whyStop(search2) ?? ""}`] : [],
    ...history.isShallow ? ["This clone is shallow. Run git fetch --unshallow to have older commits searched."] : []
  ];
}
function whyStop({ parts: { limit }, collector: { cases, trials } }) {
  if (cases.length >= limit) return "as there are enough crashes. Raise max-issues for more.";
  const maxTries = Math.max(limit * TRIES_FOR_EACH_CASE, MIN_TRIES);
  if (trials.length >= maxTries) {
    return `as ${maxTries} set-ups are the most for this max-issues. Raise it, or name the commits.`;
  }
  const broken = trials.slice(-MAX_BROKEN_IN_A_ROW).filter((result) => result === "cannot-run");
  return broken.length < MAX_BROKEN_IN_A_ROW ? null : `as the tests of ${broken.length} commits in a row could not run. Check the set-up with bugbot doctor, or name the commits.`;
}
async function unlessTrackerFails({ signal, onProgress }, read) {
  try {
    return await read();
  } catch (error) {
    signal.throwIfAborted();
    if (!(error instanceof BugbotError)) throw error;
    onProgress({ type: "warning", message: `Past issues cannot be read: ${error.message}` });
    return null;
  }
}

// packages/fix/src/replay/parent.ts
var MAX_FOCUS_FILES = 5;
function focusOfFix(teamPatch) {
  const files = teamPatch.map(({ path: path3 }) => path3);
  const sources = files.filter((file) => ecosystemOf(file) && !isTestSide(file));
  return [...sources.slice(0, MAX_FOCUS_FILES), ...files.filter(isNamedAsTest).slice(0, 1)];
}
function problemOfParent(environment, focus) {
  if (environment.runners.length === 0) return environment.problem;
  const problems = (focus.length > 0 ? focus : [""]).map((file) => environment.problemNear(file));
  return problems.includes(null) ? null : problems[0] ?? null;
}

// packages/fix/src/replay/rerun-case.ts
import { readFile as readFile6 } from "node:fs/promises";

// packages/fix/src/replay/installed-copy.ts
import path2 from "node:path";
var MIN_LINE_LENGTH = 16;
var MAX_LINES5 = 40;
var MAX_FILES4 = 20;
var SEARCH = `cat >"$HOME/lines"
find / \\( -path /proc -o -path /sys -o -path /dev \\) -prune -o -type f \\( "$@" \\) \\
  -exec grep -HoaZFf "$HOME/lines" {} + 2>/dev/null`;
async function findInstalledCopy(parent, teamPatch, signal) {
  const files = await fixedFiles(parent, teamPatch);
  if (files.length === 0) return null;
  const tracked = new Set(await parent.repository.files(parent.commit));
  const checkout = await parent.environment.open([], { readOnly: true });
  try {
    const { box } = checkout;
    if (!box.contained) return null;
    for (const [file, lines] of await search(box, files, signal)) {
      const hasMost = (some) => some.filter((l) => lines.has(l)).length > some.length / 2;
      const isCopy = ({ name, added, kept }) => name === path2.basename(file) && hasMost(added) && hasMost([...added, ...kept]);
      if (!tracked.has(path2.relative(box.workdir, file)) && files.some(isCopy)) return file;
    }
    return null;
  } finally {
    await checkout.close();
  }
}
async function fixedFiles({ repository, commit }, teamPatch) {
  const sources = teamPatch.filter((one) => ecosystemOf(one.path) && !isTestSide(one.path));
  const files = sources.slice(0, MAX_FILES4).map(async (change) => {
    const before = await repository.readText(commit, change.path) ?? "";
    const lines = [
      ...new Set(
        textAfter(change).split("\n").map((line) => line.trim())
      )
    ];
    const long = lines.filter((line) => line.length >= MIN_LINE_LENGTH).slice(0, 1e4);
    return {
      name: path2.basename(change.path),
      added: long.filter((line) => !before.includes(line)).slice(0, MAX_LINES5),
      kept: long.filter((line) => before.includes(line)).slice(0, MAX_LINES5)
    };
  });
  return (await Promise.all(files)).filter(({ added }) => added.length > 0);
}
async function search(box, files, signal) {
  const found = /* @__PURE__ */ new Map();
  const names = files.flatMap(({ name }) => ["-o", "-name", name.replace(/[*?[\\]/g, "\\$&")]);
  await box.run({
    program: "sh",
    args: ["-c", SEARCH, "sh", ...names.slice(1)],
    input: `${files.flatMap(({ added, kept }) => [...added, ...kept]).join("\n")}
`,
    signal,
    onLine(match) {
      const [file = "", line = ""] = match.split("\0");
      found.set(file, (found.get(file) ?? /* @__PURE__ */ new Set()).add(line));
    }
  });
  return found;
}

// packages/fix/src/replay/known-fix.ts
var PROSE = /^(docs?|\.changeset|changelogs?(\.d)?|changes|news(fragments)?)\/|(^|\/)(change(log|s)|history|news|release[-_]?notes|readme|authors|contributors)(\.(md|rst|txt|adoc|rdoc))?$/i;
function offeredPart(teamPatch, policy) {
  const isProtected = protectedPaths(policy.protectedPaths);
  const isProse = (file) => PROSE.test(file) && !isTestSide(file) && !ecosystemOf(file);
  return teamPatch.filter(
    (change) => !isProse(change.path) && changeFault(change, isProtected, policy) === null
  );
}
function knownFixAgent(patch) {
  const written = patch.flatMap(({ action, path: path3 }) => action === "write" ? path3 : []);
  const hasChanges = patch.length > 0;
  const reply = {
    decision: hasChanges ? "fix" : "defer",
    reason: hasChanges ? "It is the team's own patch." : "The team's commit changes only files that bugbot may not change.",
    findings: "No model was asked.",
    proposedSolution: "The team's own patch.",
    risks: "It has the tests that the team's commit has.",
    risk: "low",
    testFiles: written.filter(isTestCode),
    unfixed: [],
    commitMessage: null
  };
  return {
    name: "known-fix",
    async ask({ box, signal }) {
      const deleted = patch.filter(({ action }) => action === "delete");
      for (const change of /* @__PURE__ */ new Set([...deleted, ...patch])) await apply(box, change, signal);
      return { reply, conversation: "known-fix" };
    }
  };
}
var DELETE = 'rm -f "$1"; rmdir -p "$(dirname "$1")" 2>/dev/null || true';
var WRITE = 'mkdir -p "$(dirname "$1")"; rm -f "$1"; base64 -d >"$1"; chmod "$2" "$1"';
async function apply(box, change, signal) {
  const isWrite = change.action === "write";
  const mode = isWrite && change.kind === "executable" ? "755" : "644";
  const { exitCode, output } = await box.run({
    program: "sh",
    args: ["-ec", isWrite ? WRITE : DELETE, "sh", `./${change.path}`, mode],
    input: isWrite ? change.base64 : "",
    signal
  });
  if (exitCode !== 0) throw new Error(`The team's change to ${change.path} failed: ${output}`);
}

// packages/fix/src/replay/rerun-case.ts
var MAX_REASON_LENGTH4 = 1e3;
async function rerunCase(context, crash, { parent, agent, model }) {
  const { repository, settings, secrets, budget, signal, now } = context;
  const teamPatch = await repository.patch(crash.parent, crash.commit);
  const teamDiff = hideSecrets(await repository.diff(crash.parent, crash.commit), secrets);
  const unjudged = { challenge: null, verdict: null, verdictReason: null };
  const known = { commit: crash.commit, model, teamDiff, ...unjudged };
  const skipped = async (cause2, why) => ({
    ...known,
    ...{ outcome: "skipped", cause: cause2, reason: await safeLine(why, secrets, MAX_REASON_LENGTH4) },
    ...{ evidence: null, bugbotDiff: null, usage: sumUsage([]), durationMs: 0 }
  });
  if (parent.problem) return skipped("environment", `The tests cannot run. ${parent.problem}`);
  const copy = agent && await findInstalledCopy(parent, teamPatch, signal);
  if (copy) {
    const why = `The agent could read the team's fix in ${copy}. If you installed that copy, take it out of PATH or mounts. If a tool or a dependency of the project needs it, this crash cannot be replayed with a model.`;
    return skipped("future-visible", why);
  }
  const past = {
    ...context,
    repository: parent.repository,
    settings: {
      ...settings,
      ...{ dryRun: true, maxIssues: 1, namedByPerson: true },
      // A team's test may well hold the values of the event.
      ...!agent && { attempts: 1, challenge: false, eventDetail: "shapes" }
    }
  };
  const solver = agent ?? knownFixAgent(offeredPart(teamPatch, { ...settings, secrets }));
  const [started, spent] = [now(), budget.usage];
  const issue = await fixOnParent(past, crash, parent, solver);
  const { outcome, evidence, cause, reason, patch } = issue;
  const result = {
    ...{ ...known, outcome, evidence, cause, reason },
    bugbotDiff: patch && await readFile6(patch, "utf8"),
    usage: spentBetween(spent, budget.usage),
    durationMs: now().getTime() - started.getTime()
  };
  if (outcome !== "fixed") return result;
  const { challenge: challenge2, ...fix } = await loadFix(past);
  const agreement = await runTeamTest(past, parent, { ...fix, teamPatch });
  const verdictReason = await safeLine(agreement.reason, secrets, MAX_REASON_LENGTH4);
  return { ...result, challenge: challenge2, verdict: agreement.verdict, verdictReason };
}
async function fixOnParent(context, { issue, event, codeMappings = [] }, { repository, commit, environment }, agent) {
  await repository.forgetWrites();
  const asItWas = { ...issue, events: null, users: null, lastSeen: null };
  const source = {
    issues: () => [asItWas],
    event: () => Promise.resolve(event),
    codeMappings: () => Promise.resolve(codeMappings)
  };
  const { issues, error } = await runFixJob(context, {
    plan: { source, history: null, base: { commit, branch: null }, publish: "branch" },
    solve: { agent, group: null },
    combine: { agent },
    publish: () => Promise.resolve({ publisher: null, source: null, history: null }),
    prepareEnvironment: () => Promise.resolve({ ...environment, problemNear: () => null, close: () => Promise.resolve() })
  });
  context.signal.throwIfAborted();
  if (error?.kind === "access" || error?.kind === "setup") {
    throw new BugbotError(error.kind, error.message);
  }
  if (issues[0]) return issues[0];
  throw new Error(error?.message ?? `The fix job has no result for ${issue.shortId}.`);
}
async function loadFix(context) {
  const plan = await loadPlan(context);
  const [solution] = await loadSolutions(context.out, plan);
  const [verdict, event] = [solution?.verdicts[0], plan.groups[0]?.issues[0]?.event];
  if (!solution || !event || verdict?.outcome !== "fixed") {
    throw new Error("A fixed crash has no solution in out.");
  }
  return { patch: solution.patch, challenge: verdict.challenge, event };
}
async function runTeamTest({ out, settings, signal }, { repository, commit, environment }, { teamPatch, patch, event }) {
  const prover = new Prover({
    environment,
    project: {
      files: await repository.files(commit),
      read: (file) => repository.readText(commit, file)
    },
    timeoutMs: settings.testTimeoutMs,
    signal,
    onOutput: (name, text) => out.write(`tests/${name}.log`, text)
  });
  return prover.agreement({
    theirs: teamPatch.filter((one) => one.action === "delete" || one.kind !== "submodule"),
    patch,
    event,
    async merge(under, top) {
      const tree = await repository.merge(await repository.write(commit, under), commit, top);
      return tree === null ? null : repository.patch(commit, tree);
    }
  });
}

export {
  shortIdOf,
  findingSource,
  groupIds,
  readFollowUpPlan,
  readPlan,
  totalsRows,
  runFixJob,
  explainIssue,
  fixStatus,
  statusMarkdown,
  runFollowUp,
  focusOfFix,
  problemOfParent,
  rerunCase,
  scorecard,
  runReplay,
  findCases
};
