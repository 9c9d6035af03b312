import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  isLocalModel,
  openReader,
  readKnownCrashes,
  readingNews,
  readingSettings
} from "./chunk-NAKP6JU6.mjs";
import {
  pullNumberOf
} from "./chunk-U7IFKGB6.mjs";
import {
  notify,
  openOut
} from "./chunk-2VQ3ZXDF.mjs";
import {
  createBudget,
  credentialFileTest
} from "./chunk-MHP4KEGB.mjs";
import {
  HOST_NAMES,
  PieceOutcomes,
  addedLines,
  annotationOf,
  committedConfig,
  connectHost,
  findHosting,
  groupRelated,
  hasModelAccess,
  hostJob,
  ignoreComments,
  isUnread,
  locate,
  placeKey,
  reachesFailOn,
  readGroups,
  readPolicy,
  severityCounts,
  showHidden,
  sortFindings,
  sourceLines,
  suppressionAt,
  unreadFiles,
  whyNoSecrets,
  withJob,
  withSecondOpinions,
  workingCopyConfig
} from "./chunk-ONTPJGU5.mjs";
import {
  MAX_BODY_LENGTH,
  markdownTemplate,
  readConventions,
  reviewPrompt
} from "./chunk-F3JCVSBG.mjs";
import {
  importResolver
} from "./chunk-VT2XAFR4.mjs";
import {
  BugbotError,
  CoverageSchema,
  ERROR_KINDS,
  FindingSchema,
  SEVERITIES,
  array,
  bareReport,
  boolean,
  describeUsage,
  isHostOutage,
  lineDigest,
  literal,
  markdownFence,
  markdownText,
  messageOf,
  nullable,
  number,
  object,
  oneLine,
  optional,
  parse,
  parseJson,
  picklist,
  pipe,
  regex,
  reportedError,
  safeLine,
  safeParse,
  safeProse,
  string,
  truncate,
  union
} from "./chunk-BE2NIHE6.mjs";
import {
  groupBy
} from "./chunk-QH6HPN5H.mjs";

// packages/review/src/review-state.ts
import { deflateRawSync, inflateRawSync } from "node:zlib";
var SUMMARY_MARKER = "<!-- bugbot-review ";
var MAX_STATE_LENGTH = 3e4;
var MAX_INFLATED_BYTES = 8 * 1024 * 1024;
var commit = pipe(string(), regex(/^[0-9a-f]{40,64}$/));
var ReviewedSchema = object({
  head: commit,
  mergeBase: commit,
  summary: string(),
  changeMap: array(object({ path: string(), symbol: string(), note: string() })),
  findings: array(FindingSchema),
  /** The changed files that were not read in full: their paths, or what `unreadMask` gives. */
  unread: union([array(string()), pipe(string(), regex(/^[01]*$/))])
});
var GroupPlaceSchema = object({ path: string(), piece: number() });
var StateSchema = object({
  /** Whether the latest review ran to its end, and got every answer that it asked for. */
  isDone: boolean(),
  reviewed: nullable(ReviewedSchema),
  /** Where failures in a row stopped the latest review. */
  stoppedAt: optional(GroupPlaceSchema)
});
var NO_STATE = { isDone: false, reviewed: null };
function isAbout(reviewed, { head, mergeBase }) {
  return reviewed?.head === head && reviewed.mergeBase === mergeBase;
}
function unreadMask(unread, diffs) {
  const paths = new Set(unread);
  return paths.size === 0 ? "" : diffs.map(({ path }) => Number(paths.has(path))).join("");
}
function unreadPaths({ unread }, diffs) {
  if (typeof unread !== "string") return unread;
  if (unread === "") return [];
  const isAligned = unread.length === diffs.length;
  return diffs.flatMap(({ path }, at) => isAligned && unread[at] === "0" ? [] : path);
}
function formatState({ reviewed, ...rest }) {
  const lean = reviewed && {
    ...reviewed,
    changeMap: [],
    findings: reviewed.findings.map((finding) => ({ ...finding, body: "", suggestion: null }))
  };
  const packed = [reviewed, lean, null].map((kept) => deflateRawSync(JSON.stringify({ ...rest, reviewed: kept })).toString("base64")).find(({ length }) => length <= MAX_STATE_LENGTH);
  return `${SUMMARY_MARKER}1 ${packed} -->`;
}
function readReviewState(summary) {
  const packed = /^<!-- bugbot-review 1 ([\w+/=]+) -->/.exec(summary ?? "")?.[1] ?? "";
  try {
    const limit = { maxOutputLength: MAX_INFLATED_BYTES };
    const json = inflateRawSync(Buffer.from(packed, "base64"), limit).toString();
    return parse(StateSchema, JSON.parse(json));
  } catch {
    return NO_STATE;
  }
}

// packages/review/src/embedded.generated.ts
var embedded = {
  "inline-comment.hbs": "**{{badge severity}}:** {{text title}}\n\n{{prose body}}\n{{#if block}}\n\n{{block}}\n{{/if}}\n",
  "notice.hbs": "{{#if failure}}\n### bugbot's review failed\n\nCommit {{head}} has not been reviewed. {{text failure}}\n{{else}}\n### bugbot's review is under way\n\nIt is reading commit {{head}}.\n{{/if}}\n",
  "summary.hbs": "### bugbot's review: {{verdict}}\n\n{{prose summary}}\n\n{{#each undone}}\n> \u26A0\uFE0F This change {{#if (is what \"fix\")}}undoes the proven fix{{else}}removes the regression test{{/if}} for `{{shortId}}`, in {{code path}}.\n\n{{/each}}\n{{#each ignores}}\n> \u26A0\uFE0F This change adds an ignore comment at {{code path}}, line {{this.line}}, which counts only once it is merged: {{text reason}}\n\n{{/each}}\n{{#each inline}}\n- {{badge severity}} in {{code path}}, line {{this.line}}: {{text title}}\n{{/each}}\n{{#each folded}}\n\n<details><summary>{{badge severity}}, with no inline comment</summary>\n\n{{code path}}, line {{this.line}}: {{text title}}\n\n{{prose body}}\n\n{{#if suggestion}}\nSuggested:\n\n{{fence suggestion}}\n\n{{/if}}\n</details>\n{{/each}}\n{{#if changeMap}}\n\n| File | Symbol | Lines changed | Note |\n| --- | --- | --- | --- |\n{{#each changeMap}}\n| {{cell path}} | {{cell symbol}} | +{{added}} \u2212{{removed}} | {{text note}} |\n{{/each}}\n{{/if}}\n{{#if unreadable}}\n\n**Could not be read.** Review these yourself, or leave them out with `path-filters`.\n\n{{#each unreadable}}\n- {{code path}}: {{text reason}}\n{{/each}}\n{{/if}}\n{{#if gaps}}\n\n**Not read in full.** {{#if error}}{{text error}}{{else}}The budget ran out, or a line is too long.{{/if}}\n\n{{#each gaps}}\n- {{code path}}: {{outcome}}\n{{/each}}\n{{/if}}\n{{#if more}}\n\n{{more}} more row(s) do not fit here. The run's report has them.\n{{/if}}\n\n<sub>Commit {{head}}. Changed files: {{files}}, of which {{excluded}} excluded. Findings suppressed: {{suppressed}}; refuted by a second opinion: {{refuted}}.</sub>\n"
};

// packages/review/src/pair-findings.ts
var MAX_GAP = 3;
var LEAST_SHARE = { onOneLine: 0.1, nearby: 0.4, anywhere: 0.7 };
var STEM_LENGTH = 4;
var FILLER = new Set(
  `the and for not are was has its can but any all may will this that then than with when from
  into here there which does have been should would could`.split(/\s+/)
);
var SEGMENTER = new Intl.Segmenter("en", { granularity: "word" });
function pairFindings(earlier, current, exists) {
  const worded = earlier.map((one) => ({ one, words: wordsOf(one) }));
  const renamed = worded.filter(({ one }) => !exists(one.path));
  const byPath = groupBy(worded, ({ one }) => one.path);
  const byId = groupBy(renamed, ({ one }) => one.id);
  const candidates = current.flatMap((finding) => {
    const near = [...byPath.get(finding.path) ?? [], ...byId.get(finding.id) ?? []];
    const own = wordsOf(finding);
    return near.flatMap(({ one, words }) => {
      const score = scoreOf(one, finding, shareOf(words, own));
      return score === null ? [] : { finding, one, score };
    });
  });
  const pairs = /* @__PURE__ */ new Map();
  const used = /* @__PURE__ */ new Set();
  for (const { finding, one } of candidates.sort((a, b) => b.score - a.score)) {
    if (pairs.has(finding) || used.has(one)) continue;
    pairs.set(finding, one);
    used.add(one);
  }
  return pairs;
}
function sayTheSame(one, other) {
  const share = shareOf(wordsOf(one), wordsOf(other)) ?? 0;
  return haveOneTitle(one, other) || share >= LEAST_SHARE.nearby;
}
function scoreOf(then, now, share) {
  const isOneLine = then.id === now.id;
  const gap = isOneLine ? 0 : gapBetween(then, now);
  if (gap !== null && gap > MAX_GAP) return null;
  const isOneKind = (then.category ?? now.category).toLowerCase() === now.category.toLowerCase();
  const place = gap === null ? "anywhere" : isOneLine && isOneKind ? "onOneLine" : "nearby";
  const meaning = Number(haveOneTitle(then, now)) + (share ?? (isOneLine ? LEAST_SHARE[place] : 0));
  if (meaning < LEAST_SHARE[place]) return null;
  const closeness = Number(isOneLine) + Number(then.path === now.path);
  return meaning + closeness / 2 - (gap ?? MAX_GAP + 1) / 100;
}
function gapBetween({ line, endLine }, now) {
  if (line === null) return null;
  return Math.max(0, line - (now.endLine ?? now.line), now.line - (endLine ?? line));
}
function haveOneTitle(one, other) {
  return one.title.toLowerCase() === other.title.toLowerCase();
}
function shareOf(one, other) {
  if (one.size === 0 || other.size === 0) return null;
  return 2 * [...one].filter((word) => other.has(word)).length / (one.size + other.size);
}
function wordsOf({ title, body }) {
  const text = `${title}
${body}`.replace(new RegExp("(?<=\\p{Ll})(?=\\p{Lu})|[_.]", "gu"), " ").toLowerCase();
  const words = /* @__PURE__ */ new Set();
  for (const { segment, isWordLike } of SEGMENTER.segment(text)) {
    if (!isWordLike || FILLER.has(segment) || /^[a-z]{1,2}$/.test(segment)) continue;
    words.add(segment.slice(0, STEM_LENGTH));
  }
  return words;
}

// packages/review/src/diff-lines.ts
function linesWith(sign, { hunks }) {
  return hunks.flatMap(
    ({ lines }) => lines.flatMap((line) => line[0] === sign ? line.slice(1) : [])
  );
}
function isInOneHunk(diff, first, last) {
  return !!diff?.hunks.some(
    ({ newStart, newLines }) => first >= newStart && last < newStart + newLines
  );
}

// packages/review/src/read/own-ignores.ts
async function ownIgnores(diffs, read) {
  const found = diffs.map(async (diff) => {
    if (!linesWith("+", diff).some((line) => /-ignore:/i.test(line))) return [];
    const added = new Set(addedLines(diff));
    const removed = new Set(linesWith("-", diff).map((line) => line.trim()));
    const text = await read(diff.path) ?? "";
    const lines = text.split("\n");
    return ignoreComments(text).filter(({ line }) => added.has(line) && !removed.delete(lines[line - 1]?.trim() ?? "")).map(({ line, reason }) => ({ path: diff.path, line, reason }));
  });
  return (await Promise.all(found)).flat();
}
async function withoutOwnIgnores(finding, own, read) {
  if (finding.state !== "suppressed") return finding;
  const comment = suppressionAt(await read(finding.path) ?? "", finding.line);
  const isOwn = own.some(({ path, line }) => path === finding.path && line === comment?.line);
  return isOwn ? { ...finding, state: "new" } : finding;
}

// packages/review/src/read/split-diff.ts
var FRAME_LENGTH = 60;
var MIN_ROOM = 200;
var GAP = "\u2026";
function splitDiff({ path, oldPath, status, hunks }, maxLength) {
  const header = `${path} (${oldPath ? `renamed from ${oldPath}` : status})`;
  const room = Math.max(MIN_ROOM, Math.floor(maxLength) - header.length - FRAME_LENGTH);
  const empty = () => ({ text: "", last: 0, isCut: false });
  let piece = empty();
  const pieces = [piece];
  const makeRoom = (length) => {
    if (piece.text && piece.text.length + length > room) pieces.push(piece = empty());
  };
  for (const { newStart, lines } of hunks) {
    let number2 = newStart - 1;
    const rows = lines.map((line) => {
      const whole = `
${line[0] === "-" ? "" : ++number2}	${showHidden(line)}`;
      return { whole, number: number2 };
    });
    const length = rows.reduce((sum, { whole }) => sum + whole.length, GAP.length + 1);
    makeRoom(length);
    if (piece.text) piece.text += `
${GAP}`;
    for (const { whole, number: last } of rows) {
      const row = truncate(whole, room);
      makeRoom(row.length);
      piece.text += row;
      piece.last = last;
      piece.isCut ||= row !== whole;
    }
  }
  if (status === "deleted") {
    const rest = pieces.length > 1 ? "\nThe rest is deleted too." : "";
    return [{ ...empty(), text: header + (pieces[0]?.text ?? "") + rest }];
  }
  return pieces.map((one, at) => {
    const part = pieces.length > 1 ? `, part ${at + 1} of ${pieces.length}` : "";
    return { ...one, text: header + part + one.text };
  });
}

// packages/review/src/read/settle-findings.ts
var MAX_CONTEXT_LENGTH = 2e4;
async function settleFindings(context, { reader, read, tracked, diffs, earlier }, { reported, carried }, ignores) {
  const exists = (path) => tracked.has(path);
  const fresh = withoutRepeats(reported);
  const seen = pairFindings(earlier, fresh, exists);
  const withState = async (given) => {
    const finding = await withoutOwnIgnores(given, ignores, read);
    const before = seen.get(given);
    if (finding.state !== "new" || !before || !isOpen(before)) return finding;
    return { ...finding, state: "known", checked: before.checked };
  };
  const maxLength = Math.min(MAX_CONTEXT_LENGTH, context.settings.groupSize / 3);
  const judged = await withSecondOpinions(context, await Promise.all(fresh.map(withState)), {
    read,
    readerFor: () => reader,
    contextOf({ path, line }) {
      const diff = diffs.find((one) => one.path === path);
      const pieces = diff ? splitDiff(diff, maxLength) : [];
      return (pieces.find(({ last }) => last >= line) ?? pieces.at(-1))?.text;
    }
  });
  const repeated = new Set(pairFindings(carried, fresh, exists).values());
  return sortFindings([...judged, ...carried.filter((one) => !repeated.has(one))]);
}
function withoutRepeats(findings) {
  return [...groupBy(findings, placeKey).values()].flatMap(
    (here) => here.filter((one, at) => !here.slice(at + 1).some((later) => sayTheSame(one, later)))
  );
}
function isOpen({ state }) {
  return state === "new" || state === "known";
}

// packages/review/src/publish/review-text.ts
var BADGES = { blocker: "\u{1F6D1} blocker", warning: "\u26A0\uFE0F warning", nit: "\u{1F9F9} nit" };
var MAX_ROWS = 100;
var helpers = { badge: (severity) => BADGES[severity] };
var renderInlineComment = markdownTemplate(embedded["inline-comment.hbs"], helpers);
var renderNotice = markdownTemplate(embedded["notice.hbs"]);
var renderSummary = markdownTemplate(embedded["summary.hbs"], helpers);
function reviewVerdict(review2) {
  const verdict = severityCounts(review2.findings.filter(isOpen)) || "No findings";
  return review2.unread.length === 0 ? verdict : `${verdict} in what was read`;
}
function summaryText(review2, posted, reserved = 0) {
  const open = review2.findings.filter(isOpen);
  const diffs = new Map(review2.diffs.map((diff) => [diff.path, diff]));
  const count = (test) => review2.findings.filter(test).length;
  const gaps = unreadFiles(review2.coverage);
  const lists = {
    undone: review2.undone,
    ignores: review2.ignores,
    inline: open.filter((finding) => posted.has(finding)),
    folded: open.filter((finding) => !posted.has(finding)),
    changeMap: review2.changeMap.map((row) => ({ ...diffs.get(row.path), ...row })),
    unreadable: gaps.filter(({ reason }) => reason !== void 0),
    gaps: gaps.filter(({ reason }) => reason === void 0)
  };
  const facts = {
    verdict: reviewVerdict(review2),
    head: review2.head,
    summary: review2.summary,
    error: review2.error?.message ?? null,
    files: review2.coverage.length,
    excluded: review2.coverage.filter(({ outcome }) => outcome === "excluded").length,
    suppressed: count(({ state }) => state === "suppressed"),
    refuted: count(({ state }) => state === "refuted")
  };
  for (let rows = MAX_ROWS; ; rows = Math.floor(rows / 2)) {
    const shown = Object.entries(lists).map(([name, list]) => [name, list.slice(0, rows)]);
    const more = Object.values(lists).reduce(
      (sum, list) => sum + Math.max(0, list.length - rows),
      0
    );
    const text = renderSummary({ ...facts, ...Object.fromEntries(shown), more });
    if (rows === 0 || text.length + reserved < MAX_BODY_LENGTH - 2) return text;
  }
}

// packages/review/src/publish/publish-notice.ts
var CHECK_NAME = "bugbot review";
var UNDER_WAY = /^It is reading commit ([0-9a-f]{40,64})\./m;
async function publishNotice(host, notice, stoppedAt) {
  const text = renderNotice(notice);
  const hasFailed = notice.failure !== null;
  const failed = notice.failOn ? "failure" : "neutral";
  const last = readReviewState(await host.pull.summary(SUMMARY_MARKER));
  if (await host.pull.isHead(notice.head)) {
    const state = formatState({ ...last, isDone: false, ...stoppedAt && { stoppedAt } });
    await host.pull.ensureSummary(SUMMARY_MARKER, `${state}
${text}`);
  }
  await host.ensureCheck({
    name: CHECK_NAME,
    commit: notice.head,
    conclusion: hasFailed ? failed : null,
    title: hasFailed ? "The review failed" : "The review is under way",
    summary: text,
    annotations: []
  });
}
async function cancelOlderCheck(host, summary, head) {
  const commit2 = UNDER_WAY.exec(summary ?? "")?.[1] ?? head;
  if (commit2 === head || !await host.pull.isHead(head)) return;
  await host.ensureCheck({
    ...{ name: CHECK_NAME, commit: commit2, conclusion: "cancelled", onlyUnfinished: true },
    title: "The review did not finish",
    summary: `The pull request has gone on to commit ${head}.`,
    annotations: []
  });
}

// packages/review/src/publish/finding-comment.ts
var MARKER = /^<!-- bugbot-finding 1 ([0-9a-f]{16})( resolved)? -->/;
var PARTS = /^\*\*\S+ (\w+):\*\* (.*)([^]*?)(?:^`{3,}suggestion|(?![^]))/m;
function commentText(finding, withSuggestion) {
  const { suggestion } = finding;
  const block = withSuggestion && suggestion ? markdownFence(suggestion, "suggestion") : null;
  return `<!-- bugbot-finding 1 ${finding.id} -->
${renderInlineComment({ ...finding, block })}`;
}
function readComment(comment) {
  const [, id, resolved] = MARKER.exec(comment.body) ?? [];
  if (!id) return null;
  const [, severity, title = "", body = ""] = PARTS.exec(comment.body) ?? [];
  const { path, line, startLine } = comment;
  return {
    ...{ id, path, comment, category: null, body: body.trim() },
    title: title.replace(/\\([!-/:-@[-`{-~])/g, "$1"),
    line: startLine ?? line,
    endLine: startLine === null ? null : line,
    severity: SEVERITIES.find((one) => one === severity),
    isFixed: resolved !== void 0
  };
}
function movedText({ comment }, { id }) {
  return comment.body.replace(MARKER, `<!-- bugbot-finding 1 ${id} -->`);
}
function resolvedText({ id, comment }, head) {
  const note = `<!-- bugbot-finding 1 ${id} resolved -->
\u2705 **Resolved** as of ${head}.
`;
  return comment.body.replace(MARKER, note);
}

// packages/review/src/publish/inline-comments.ts
var MAX_INLINE = 50;
function withThreads(review2, { commentOf, closed, others }) {
  const posted = /* @__PURE__ */ new Set();
  const findings = [...review2.findings, ...others].map((given) => {
    const one = commentOf.get(given);
    if (!one || !isOpen(given)) return given;
    const isDismissed = closed.has(one.comment.id) && !one.isFixed;
    const finding = { ...given, state: isDismissed ? "suppressed" : "known" };
    if (!one.isFixed) posted.add(finding);
    return finding;
  });
  return { review: { ...review2, findings }, posted };
}
async function postNewFindings({ pull }, review2) {
  const changed = new Map(review2.diffs.map((diff) => [diff.path, diff]));
  const fresh = review2.findings.filter(
    ({ state, path, line }) => state === "new" && isInOneHunk(changed.get(path), line, line)
  ).slice(0, MAX_INLINE);
  if (fresh.length === 0) return [];
  const comments = fresh.map((finding) => {
    const { path, line, endLine } = finding;
    const isWhole = isInOneHunk(changed.get(path), line, endLine ?? line);
    const range = isWhole && endLine ? { startLine: line, line: endLine } : { startLine: null, line };
    return { path, ...range, body: commentText(finding, isWhole) };
  });
  const body = `bugbot has ${comments.length} new finding(s).`;
  const refused = await pull.post({ commit: review2.head, body, comments });
  return fresh.filter((_, index) => !refused.includes(index));
}
async function withdrawComments({ pull }, { commentOf, duplicates }, posted, commit2) {
  for (const { comment } of [...posted.flatMap((one) => commentOf.get(one) ?? []), ...duplicates]) {
    if (comment.commit === commit2) await pull.deleteComment(comment.id);
  }
}
async function updateComments({ pull }, { commentOf, duplicates, fixed }, head) {
  for (const { comment } of duplicates) await pull.deleteComment(comment.id);
  for (const [finding, one] of commentOf) {
    if (finding.id !== one.id) await pull.editComment(one.comment.id, movedText(one, finding));
  }
  for (const one of fixed) await pull.editComment(one.comment.id, resolvedText(one, head));
  await pull.resolveThreads(fixed.map(({ comment }) => comment.id));
}

// packages/review/src/publish/read-threads.ts
async function readThreads({ pull }, review2) {
  const all = (await pull.ownComments()).flatMap((comment) => readComment(comment) ?? []);
  const closed = all.length > 0 ? await pull.resolvedComments() : /* @__PURE__ */ new Set();
  const changed = new Set(review2.diffs.map(({ path }) => path));
  const exists = (path) => changed.has(path);
  const { comments, known } = placeComments(all, review2.earlier, exists);
  const commentOf = pairFindings(comments, review2.findings, exists);
  const matched = new Set(commentOf.values());
  const threads = { commentOf, closed, duplicates: [], fixed: [], others: [] };
  const isLeftOpen = (one) => !matched.has(one) && !closed.has(one.comment.id);
  for (const one of comments.filter(isLeftOpen)) {
    const [finding] = pairFindings([one], [...commentOf.keys()], exists).keys();
    const kept = finding && commentOf.get(finding);
    if (kept && !(known.has(one) && known.has(kept))) {
      const [first, second] = kept.comment.id < one.comment.id ? [kept, one] : [one, kept];
      commentOf.set(finding, first);
      if (!second.comment.hasReplies && !closed.has(second.comment.id))
        threads.duplicates.push(second);
      continue;
    }
    const other = one.comment.commit === review2.head && !known.has(one) && findingIn(one);
    if (other) {
      threads.others.push(other);
      commentOf.set(other, one);
    } else if (!review2.unread.includes(one.path)) threads.fixed.push(one);
  }
  const withoutComment = review2.findings.filter((finding) => !commentOf.has(finding));
  const resolved = all.filter(({ isFixed }) => isFixed);
  for (const [finding, one] of pairFindings(resolved, withoutComment, exists)) {
    if (finding.id === one.id) commentOf.set(finding, one);
  }
  return threads;
}
function placeComments(all, earlier, exists) {
  const unfixed = all.filter(({ isFixed }) => !isFixed);
  const placed = /* @__PURE__ */ new Map();
  for (const [finding, one] of pairFindings(unfixed, earlier, exists)) {
    const { path, line, endLine, category, title, body } = finding;
    placed.set(one, { ...one, path, line, endLine, category, title, body: body || one.body });
  }
  return {
    comments: unfixed.map((one) => placed.get(one) ?? one),
    known: new Set(placed.values())
  };
}
function findingIn({ id, path, line, endLine, severity, title, body }) {
  if (line === null || !severity) return null;
  const rest = { category: "", suggestion: null, state: "known", checked: false };
  return { id, path, line, endLine, severity, title, body, ...rest };
}

// packages/review/src/publish/publish-review.ts
function isBlocked(review2) {
  return reachesFailOn(review2.failOn, review2.findings.filter(isOpen), review2.coverage);
}
async function revisitReview(host, given) {
  const threads = await readThreads(host, given);
  const shown = withThreads(given, threads);
  const openIn = ({ findings }) => findings.filter(isOpen).length;
  if (threads.others.length > 0 || openIn(shown.review) !== openIn(given)) {
    return publishReview(host, given);
  }
  if (await host.pull.isHead(given.head)) {
    await updateComments(host, threads, given.head);
    await host.pull.keepOneSummary(SUMMARY_MARKER);
  }
  await host.ensureCheck({ ...resultOf(shown).check, onlyUnfinished: true });
  return given;
}
async function publishReview(host, given) {
  const review2 = await publishOnce(host, given);
  const { others } = await readThreads(host, review2);
  return others.length > 0 ? publishOnce(host, review2) : review2;
}
async function publishOnce(host, given) {
  const shown = await publishComments(host, await withStoredFindings(host, given));
  const { check, summary } = resultOf(shown);
  await host.ensureCheck(check);
  if (await host.pull.isHead(given.head)) await host.pull.ensureSummary(SUMMARY_MARKER, summary);
  return shown.review;
}
async function withStoredFindings({ pull }, review2) {
  const { reviewed } = readReviewState(await pull.summary(SUMMARY_MARKER));
  if (!reviewed || !isAbout(reviewed, review2)) return review2;
  const stored = reviewed.findings.filter(isOpen);
  const ours = pairFindings(review2.findings, stored, () => true);
  const seen = pairFindings(review2.earlier, stored, () => true);
  const others = stored.filter((one) => !ours.has(one) && !seen.has(one));
  const known = others.map((one) => ({ ...one, state: "known" }));
  return { ...review2, findings: [...review2.findings, ...known] };
}
async function publishComments(host, given) {
  let threads = await readThreads(host, given);
  const { review: review2, posted } = withThreads(given, threads);
  if (!await host.pull.isHead(review2.head)) return { review: review2, posted };
  const fresh = await postNewFindings(host, review2);
  for (const finding of fresh) posted.add(finding);
  if (fresh.length > 0) {
    threads = await readThreads(host, review2);
    if (!await host.pull.isHead(review2.head)) {
      await withdrawComments(host, threads, fresh, review2.head);
      return { review: review2, posted: /* @__PURE__ */ new Set() };
    }
  }
  await updateComments(host, threads, review2.head);
  return { review: review2, posted };
}
function resultOf({ review: review2, posted }) {
  const { head, mergeBase, summary, changeMap, findings, unread, stoppedAt } = review2;
  const excluded = review2.coverage.flatMap(
    (file) => file.outcome === "excluded" ? file.path : []
  );
  const reviewed = {
    ...{ head, mergeBase, summary, changeMap, findings },
    unread: unreadMask([...unread, ...excluded], review2.diffs)
  };
  const state = formatState({ isDone: review2.error === null, reviewed, stoppedAt });
  const text = summaryText(review2, posted, state.length);
  const open = findings.filter(isOpen);
  const isClean = unread.length + open.length + review2.undone.length === 0;
  const unblocked = isClean ? "success" : "neutral";
  const check = {
    name: CHECK_NAME,
    commit: head,
    conclusion: isBlocked(review2) ? "failure" : unblocked,
    title: reviewVerdict(review2),
    summary: text,
    annotations: open.map(annotationOf)
  };
  return { check, summary: `${state}
${text}` };
}

// packages/review/src/publish/unpublished-review.ts
import { readFile } from "node:fs/promises";

// packages/review/src/read/read-diffs.ts
var GROUP_FILES = 30;
async function readDiffs(context, parts, toRead, { stoppedAt, onStop, onStart }) {
  const { groupSize } = context.settings;
  const importsOf = importResolver([...parts.tracked]);
  const files = toRead.map((diff) => {
    const { path, hunks } = diff;
    const code = hunks.flatMap(({ lines }) => lines.map((line) => line.slice(1)));
    const imports = importsOf(path, code.join("\n"));
    const split = splitDiff(diff, groupSize);
    const pieces = split.map(({ text }, piece) => ({
      path,
      piece,
      diff: text,
      size: text.length,
      imports
    }));
    return {
      path,
      pieces,
      depth: split.some(({ isCut }) => isCut) ? "partial" : depthOf(diff)
    };
  });
  const byPath = groupRelated(
    files.flatMap(({ pieces }) => pieces),
    { maxSize: groupSize, maxFiles: GROUP_FILES }
  ).map((pieces) => ({ pieces }));
  const start = Math.max(
    0,
    byPath.findIndex(({ pieces: [first] }) => isAfter(first, stoppedAt))
  );
  const groups = [...byPath.slice(start), ...byPath.slice(0, start)];
  const changed = new Set(parts.changed);
  const open = parts.earlier.filter(isOpen);
  const outcomes = new PieceOutcomes();
  const replies = /* @__PURE__ */ new Map();
  const answers = () => groups.flatMap((group) => replies.get(group) ?? []);
  const coverage = () => files.map((file) => ({ path: file.path, outcome: outcomes.ofFile(file) }));
  onStart?.(() => ({
    findings: sortFindings(withoutRepeats(answers().flatMap(({ findings }) => findings))),
    coverage: coverage()
  }));
  const { error } = await readGroups(context, groups, {
    ...parts,
    noun: "part",
    shown: parts.diffs.map(({ path }) => path),
    areOne: sayTheSame,
    promptFor({ pieces }, index) {
      const paths = new Set(pieces.map(({ path }) => path));
      return reviewPrompt({
        ...parts,
        guidance: parts.policy.guidanceFor([...paths]),
        files: pieces,
        otherFiles: parts.changed.filter((path) => !paths.has(path)),
        // The first group also gets the findings outside the change, such as a broken caller.
        earlier: open.filter(({ path }) => changed.has(path) ? paths.has(path) : index === 0)
      });
    },
    onReply(group, reply) {
      replies.set(group, reply);
      outcomes.mark(group.pieces, "read");
    },
    onFailure: ({ pieces }) => outcomes.mark(pieces, "failed"),
    onStop(lastFailed) {
      const first = groups.findLast((group) => lastFailed.includes(group))?.pieces[0];
      onStop?.(first && { path: first.path, piece: first.piece });
    }
  });
  return {
    replies: answers(),
    coverage: coverage(),
    /** Whether the earlier findings outside the change were looked at again. */
    hasCheckedOutside: replies.has(groups[0]),
    error
  };
}
function isAfter(one, other) {
  if (!one || !other) return false;
  return one.path === other.path ? one.piece > other.piece : one.path > other.path;
}
function depthOf({ status }) {
  return status === "added" ? "deep-reviewed" : "changed-content";
}

// packages/review/src/read/follow-line.ts
function lineFollower(before, after) {
  const [then, now] = [sourceLines(before), sourceLines(after)];
  const [thenAt, nowAt] = [uniqueLines(then), uniqueLines(now)];
  const shifts = then.map((text, at) => {
    const moved = thenAt.get(text.trim()) === at ? nowAt.get(text.trim()) : null;
    return typeof moved === "number" ? moved - at : null;
  });
  return (line) => {
    const above = shifts.slice(0, line).findLast((shift) => shift !== null) ?? 0;
    const below = shifts.slice(line - 1).find((shift) => shift !== null) ?? above;
    const within = (shift) => Math.max(1, Math.min(line + shift, now.length));
    return [within(Math.min(above, below)), within(Math.max(above, below))];
  };
}
function uniqueLines(lines) {
  const indexes = /* @__PURE__ */ new Map();
  for (const [at, line] of lines.entries()) {
    const text = line.trim();
    indexes.set(text, indexes.has(text) || !/\w/.test(text) ? null : at);
  }
  return indexes;
}

// packages/review/src/read/since-last-review.ts
async function sinceLastReview(context, last, now) {
  if (!last) return { unchanged: /* @__PURE__ */ new Set(), earlier: [] };
  const { repository } = context;
  const isFetched = await fetchReviewed(context, last, now.remote);
  const then = isFetched ? await repository.fileDiffs(last.mergeBase, last.head) : [];
  const read = new Map(then.map((diff) => [diff.path, contentOf(diff)]));
  for (const path of unreadPaths(last, then)) read.delete(path);
  const mayHaveMoved = isFetched && last.findings.some(({ path }) => !now.files.has(path));
  const moves = [
    ...now.diffs,
    ...mayHaveMoved ? await repository.fileDiffs(last.head, now.head) : []
  ];
  const renames = new Map(moves.map(({ oldPath, path }) => [oldPath, path]));
  const earlier = [];
  for (const [oldPath, inFile] of groupBy(last.findings, ({ path }) => path)) {
    const path = now.files.has(oldPath) ? oldPath : renames.get(oldPath) ?? oldPath;
    const findings = inFile.map((one) => ({ ...one, path }));
    const before = isFetched ? await repository.readText(last.head, oldPath) : null;
    earlier.push(...atCurrentLines(findings, before, await repository.readText(now.head, path)));
  }
  return {
    unchanged: new Set(
      now.diffs.flatMap((diff) => read.get(diff.path) === contentOf(diff) ? diff.path : [])
    ),
    earlier
  };
}
function atCurrentLines(findings, before, after) {
  if (after === null || after === before) return findings;
  const follow = lineFollower(before ?? "", after);
  return findings.map((finding) => {
    const found = locate(finding.id, after);
    const [line, lastStart] = found === null ? follow(finding.line) : [found, found];
    const end = lastStart + (finding.endLine ?? finding.line) - finding.line;
    return { ...finding, line, endLine: end > line ? end : null };
  });
}
function contentOf({ id, hunks }) {
  return JSON.stringify([id, hunks]);
}
async function fetchReviewed({ repository, signal }, last, remote) {
  try {
    for (const commit2 of [last.head, last.mergeBase]) await repository.ensureCommit(commit2, remote);
    return true;
  } catch {
    signal.throwIfAborted();
    return false;
  }
}
async function carryOver(findings, isUnchanged, read) {
  const carried = findings.map(async (finding) => {
    const state = finding.state === "new" ? "known" : finding.state;
    if (isUnchanged(finding.path)) return [{ ...finding, state }];
    const line = locate(finding.id, await read(finding.path) ?? "");
    return line === null ? [] : [{ ...finding, state, line, endLine: null, suggestion: null }];
  });
  return (await Promise.all(carried)).flat();
}

// packages/review/src/read/undone-fixes.ts
function undoneFixes({ notes }, diffs) {
  const byOldPath = new Map(diffs.map((diff) => [diff.oldPath ?? diff.path, diff]));
  const touched = notes.filter(
    ({ isProven, files, testFiles }) => isProven && [...files, ...testFiles].some((file) => byOldPath.has(file))
  );
  if (touched.length === 0) return [];
  const added = diffs.flatMap((diff) => linesWith("+", diff));
  const moved = new Set(added.map(lineDigest));
  const removedFrom = (path) => {
    const diff = byOldPath.get(path);
    return diff ? linesWith("-", diff) : [];
  };
  return touched.flatMap(({ shortId, addedLines: addedLines2, testFiles, testName }) => {
    const fixes = Object.entries(addedLines2).filter(([path, digests]) => {
      const removed = new Set(removedFrom(path).map(lineDigest));
      const lost = digests.filter((digest) => removed.has(digest) && !moved.has(digest));
      return lost.length > 0 && lost.length * 2 >= digests.length;
    });
    const name = testName?.split(" > ").at(-1)?.replace(/\[.*$/, "");
    const namesIt = (line) => !!name && line.includes(name);
    const tests = testFiles.filter(
      (path) => byOldPath.get(path)?.status === "deleted" || removedFrom(path).some(namesIt)
    );
    const lostTests = added.some(namesIt) ? [] : tests;
    return [
      ...fixes.map(([path]) => ({ shortId, what: "fix", path })),
      ...lostTests.map((path) => ({ shortId, what: "test", path }))
    ];
  });
}

// packages/review/src/read/read-change.ts
var MAX_SUMMARY_LENGTH = 3e3;
var MAX_MAP_ROWS = 300;
async function readChange(context, parts, { last, reads, ...resumption }) {
  const { repository, settings } = context;
  const { head, mergeBase, trusted, description } = parts.change;
  const read = (path) => repository.readText(head, path);
  const readTrusted = (path) => repository.readText(trusted, path);
  const attributesAt = trusted === head ? mergeBase : trusted;
  const [diffs, files, policy, conventions, knownCrashes] = await Promise.all([
    repository.fileDiffs(mergeBase, head),
    repository.files(head),
    readPolicy(
      (path) => repository.readSettings(trusted, path),
      settings,
      (path) => repository.readText(attributesAt, path)
    ),
    readConventions(readTrusted),
    parts.production()
  ]);
  const wanted = diffs.filter(({ path, isText }) => isText && !policy.excludes(path));
  const unreadable = new Map(
    diffs.flatMap(
      ({ path, unreadable: reason }) => reason === null || policy.excludes(path) ? [] : [[path, reason]]
    )
  );
  const tracked = new Set(files);
  const since = await sinceLastReview(context, last, { ...parts, head, diffs, files: tracked });
  const unchanged = reads === "all" ? /* @__PURE__ */ new Set() : since.unchanged;
  const toRead = reads === "nothing" ? [] : wanted.filter(({ path }) => !unchanged.has(path));
  const earlier = since.earlier.filter((finding) => policy.keeps(finding));
  const reading = {
    ...{ reader: parts.reader, read, policy, conventions, description, knownCrashes },
    ...{ earlier, tracked, diffs, changed: wanted.map(({ path }) => path) }
  };
  const { replies, coverage, hasCheckedOutside, error } = await readDiffs(
    context,
    reading,
    toRead,
    resumption
  );
  const outcomes = new Map([
    ...wanted.map(
      (diff) => [diff.path, unchanged.has(diff.path) ? depthOf(diff) : "deferred"]
    ),
    ...coverage.map(({ path, outcome }) => [path, outcome]),
    ...[...unreadable.keys()].map((path) => [path, "failed"])
  ]);
  const unread = [...outcomes].flatMap(([path, outcome]) => isUnread(outcome) ? path : []);
  const reread = new Set(toRead.map(({ path }) => path));
  for (const path of unread) reread.delete(path);
  const isStillValid = ({ path }) => outcomes.has(path) ? !reread.has(path) : !hasCheckedOutside;
  const ignores = await ownIgnores(wanted, read);
  const isUnchanged = (path) => last?.head === head || unchanged.has(path);
  const carried = await carryOver(earlier.filter(isStillValid), isUnchanged, read);
  const reported = replies.flatMap((reply) => reply.findings);
  const findings = await settleFindings(context, reading, { reported, carried }, ignores);
  const prose = await safeReplies(context, replies);
  const changeMap = [...prose.changeMap, ...last?.changeMap.filter(isStillValid) ?? []];
  return {
    ...{ head, mergeBase, findings, unread, ignores, error, failOn: settings.failOn },
    diffs: shownDiffs(diffs),
    earlier: since.earlier,
    summary: prose.summary || (last?.summary ?? ""),
    changeMap: changeMap.filter(({ path }) => outcomes.has(path)),
    coverage: diffs.map(({ path }) => ({
      path,
      outcome: outcomes.get(path) ?? "excluded",
      ...unreadable.has(path) && { reason: unreadable.get(path) }
    })),
    undone: undoneFixes(knownCrashes, diffs)
  };
}
function shownDiffs(diffs) {
  return diffs.map((diff) => diff.isBinaryToGit ? { ...diff, hunks: [] } : diff);
}
async function safeReplies({ secrets }, replies) {
  const summaries = [...new Set(replies.map(({ summary }) => summary))].join("\n\n");
  const rows = replies.flatMap(({ changeMap }) => changeMap).slice(0, MAX_MAP_ROWS);
  const safeRow = async ({ path, symbol, note }) => ({
    path: path.replace(/^\.\//, ""),
    symbol: await safeLine(symbol, secrets, 100),
    note: await safeLine(note, secrets, 200)
  });
  return {
    summary: await safeProse(summaries, secrets, MAX_SUMMARY_LENGTH),
    changeMap: await Promise.all(rows.map(safeRow))
  };
}

// packages/review/src/publish/unpublished-review.ts
var FILE = "unpublished.json";
var UnpublishedSchema = object({
  version: literal(1),
  ...ReviewedSchema.entries,
  earlier: array(FindingSchema),
  unread: array(string()),
  coverage: array(CoverageSchema),
  ignores: array(object({ path: string(), line: number(), reason: string() })),
  undone: array(
    object({ shortId: string(), what: picklist(["fix", "test"]), path: string() })
  ),
  error: nullable(object({ kind: picklist(ERROR_KINDS), message: string() })),
  stoppedAt: optional(GroupPlaceSchema)
});
function saveUnpublished({ out }, review2) {
  const error = review2.error && { kind: review2.error.kind, message: review2.error.message };
  return out.writeJson(FILE, { version: 1, ...review2, diffs: void 0, error });
}
async function loadUnpublished({ out, repository, settings }, change) {
  const text = await readFile(out.path(FILE), "utf8").catch(() => "");
  const { success, output } = safeParse(
    pipe(string(), parseJson(), UnpublishedSchema),
    text
  );
  if (!success || !isAbout(output, change)) return null;
  return {
    ...output,
    diffs: shownDiffs(await repository.fileDiffs(change.mergeBase, change.head)),
    error: output.error && new BugbotError(output.error.kind, output.error.message),
    failOn: settings.failOn
  };
}

// packages/review/src/review-report.ts
async function writeReviewReport({ out, budget }, review2, error, read = review2) {
  const report = {
    version: 1,
    job: "review",
    error,
    usage: budget.usage,
    out: out.dir,
    summary: review2?.summary ?? "",
    findings: read?.findings ?? [],
    coverage: read?.coverage ?? [],
    warnings: review2 ? warningsOf(review2) : [],
    blocked: review2 !== null && isBlocked(review2)
  };
  const text = review2 ? summaryText(review2, /* @__PURE__ */ new Set()) : `### bugbot's review failed

${markdownText(error?.message ?? "")}`;
  await out.writeJson("report.json", report);
  await out.write("report.md", `${text}

Model usage: ${describeUsage(report.usage)}.
`);
  return report;
}
function warningsOf({ undone, ignores }) {
  const verbs = { fix: "undoes the proven fix", test: "removes the regression test" };
  return [
    ...undone.map(
      ({ shortId, what, path }) => `${path}: this change ${verbs[what]} for ${shortId}.`
    ),
    ...ignores.map(({ path, line }) => `${path}:${line}: this change adds an ignore comment.`)
  ];
}

// packages/review/src/run-review-job.ts
async function runReviewJob(context, parts) {
  let soFar = () => null;
  const keep = (latest) => soFar = latest;
  try {
    const review2 = parts.host ? await reviewPullRequest(context, parts, parts.host, keep) : await readChange(context, parts, { last: null, reads: "all", onStart: keep });
    return await writeReviewReport(context, review2, null);
  } catch (error) {
    return writeReviewReport(context, null, reportedError(error, context), soFar());
  }
}
async function reviewPullRequest(context, parts, connect, keep) {
  const { failOn } = context.settings;
  const { head } = parts.change;
  const warn = (what) => (error) => {
    context.onProgress({ type: "warning", message: `${what} ${messageOf(error)}` });
  };
  const host = await connect({ despiteAbort: false });
  const unpublished = parts.resumes ? await loadUnpublished(context, parts.change) : null;
  const summary = await host.pull.summary(SUMMARY_MARKER);
  const { isDone, reviewed: last, stoppedAt: lastStop } = readReviewState(summary);
  if (isDone && isAbout(last, parts.change) && !parts.isRequested && !unpublished) {
    context.onProgress({ type: "info", message: "This commit has been reviewed already." });
    const review2 = await readChange(context, parts, { last, reads: "nothing" });
    return revisitReview(host, review2);
  }
  const takeOtherResult = async (error) => {
    context.signal.throwIfAborted();
    const other = await connect({ despiteAbort: false }).then(({ pull }) => pull.summary(SUMMARY_MARKER)).catch(() => null).then(readReviewState);
    if (!other.isDone || !isAbout(other.reviewed, parts.change)) throw error;
    warn("Another run has reviewed this commit. This one failed.")(error);
    return readChange(context, parts, { last: other.reviewed, reads: "nothing" });
  };
  let stoppedAt = unpublished?.stoppedAt;
  let finished;
  try {
    if (unpublished) return await publishReview(host, unpublished);
    await cancelOlderCheck(host, summary, head).catch(warn("An older commit's check stays open."));
    await publishNotice(host, { head, failOn, failure: null });
    const review2 = await readChange(context, parts, {
      last,
      reads: parts.isRequested ? "all" : "what-is-new",
      stoppedAt: lastStop,
      onStop: (place) => stoppedAt = place,
      onStart: keep
    }).catch(takeOtherResult);
    keep(() => review2);
    finished = { ...review2, stoppedAt };
    return await publishReview(await connect({ despiteAbort: false }), finished);
  } catch (error) {
    if (finished && isHostOutage(error)) await saveUnpublished(context, finished);
    const failure = await safeLine(reportedError(error, context).message, context.secrets);
    await connect({ despiteAbort: true }).then((again) => publishNotice(again, { head, failOn, failure }, stoppedAt)).catch(warn("The pull request could not be told of the failure."));
    throw error;
  }
}

// packages/bugbot/src/review/local-change.ts
var AUTHOR = { name: "bugbot", email: "bugbot@example.invalid" };
async function localChange({ repository, env }, given) {
  const parent = await repository.head();
  const branch = given ?? await repository.localDefaultBranch();
  const tips = branch ? await repository.localBranchTips(branch) : [];
  const mergeBase = tips.length > 0 && await repository.mergeBase(parent, ...tips);
  if (!mergeBase) {
    const problem = tips.length > 0 ? `HEAD and ${branch} share no commit here. In a shallow clone, fetch more history` : `There is no branch ${branch ?? "main or master"} to compare with. Name one with base-branch`;
    throw new BugbotError("setup", `${problem}.`);
  }
  const tree = await repository.workingTree(credentialFileTest(repository.root, env));
  const message = "The working copy";
  const head = await repository.commit({
    tree,
    parent,
    message,
    author: AUTHOR,
    date: /* @__PURE__ */ new Date(0)
  });
  const description = `The local branch ${await repository.currentBranch() ?? "HEAD"}`;
  return { head, mergeBase, trusted: head, description };
}

// packages/bugbot/src/review/pull-target.ts
import { randomUUID } from "node:crypto";

// packages/bugbot/src/review/trigger.ts
var DEFAULT_PHRASES = ["/bugbot review", "@boxlite review"];
function asksForReview(comment, phrase) {
  const text = comment.replace(/^ {0,3}>.*$/gm, "").toLowerCase();
  return (phrase ? [phrase] : DEFAULT_PHRASES).some((one) => text.includes(one.toLowerCase()));
}

// packages/bugbot/src/review/pull-target.ts
var ABORT_NOTICE_MS = 5e3;
async function pullTarget(job, hosting, { pullRequest, event }) {
  const { repository } = job;
  const host = connectHost(job, hosting, `review --local works without ${HOST_NAMES}.`);
  const { location } = hosting;
  const asked = () => event === void 0 ? location?.kind.reviewInCi?.(job.env, host.path) : host.reviewTrigger(event);
  const trigger = (pullRequest === void 0 ? asked() : void 0) ?? {
    number: await numberOf(job, host, pullRequest),
    actor: null,
    comment: null
  };
  if (typeof trigger === "string") return trigger;
  const { number: number2, actor, comment } = trigger;
  if (actor !== null && !(actor && await host.mayWrite(actor))) {
    return `${oneLine(actor, 60)} cannot write to the repository. A maintainer's comment starts a review.`;
  }
  const pull = await host.pull(number2);
  const trusted = await repository.fetchBranch(host.remote(), pull.baseBranch);
  const options = job.optionsWith(await committedConfig(repository, trusted));
  if (comment !== null && !asksForReview(comment, options.triggerPhrase)) {
    return "The comment does not hold the trigger phrase.";
  }
  const head = pull.headCommit;
  const mergeBase = await host.history.mergeBase(
    pull.state === "open" ? trusted : pull.baseCommit,
    head
  );
  if (!mergeBase) {
    const message = `Pull request ${number2} shares no history with ${pull.baseBranch}. Rebase it.`;
    throw new BugbotError("provider", message);
  }
  for (const commit2 of [head, mergeBase]) await repository.ensureCommit(commit2, host.remote());
  const runId = randomUUID();
  const connect = async ({ despiteAbort }) => {
    const writing = despiteAbort ? { ...job, signal: AbortSignal.timeout(ABORT_NOTICE_MS) } : job;
    const reader = despiteAbort ? connectHost(writing, hosting) : host;
    const writer = await reader.asWriter(hostJob(writing), "review");
    return {
      pull: writer.review(number2),
      ensureCheck: (check) => writer.ensureCheck({ ...check, writer: runId })
    };
  };
  return {
    options,
    change: { head, mergeBase, trusted, description: `${pull.title}

${pull.body}` },
    host: options.dryRun ? null : connect,
    isRequested: comment !== null
  };
}
async function numberOf({ repository }, host, given) {
  if (given === void 0) {
    const branch = await repository.currentBranch();
    const number2 = branch && await host.openPullFor(branch);
    if (number2) return number2;
    const message = "This branch has no open pull request. Give the number of one, or use --local.";
    throw new BugbotError("setup", message);
  }
  return pullNumberOf(host, given);
}

// packages/bugbot/src/review/review.ts
var GROUP_SIZE = 8e4;
var NO_HOSTING = { location: null, remote: null };
async function review(request) {
  const needsCheckout = request.local ?? false;
  const run = (job) => runReview(job, request);
  const report = await withJob(request, run, emptyReport, { needsCheckout });
  const setUp = readingNews(report, report.out !== null);
  if (setUp && !request.local) {
    const isAskedFor = typeof request.pullRequest === "string";
    await notify(request, () => ({ setUp: { ...setUp, isAskedFor } }));
  }
  return report;
}
async function runReview(job, request) {
  if (request.local && request.pullRequest !== void 0) {
    throw new BugbotError("setup", "Name a pull request or give --local, not both.");
  }
  const noSecrets = whyNoSecrets(job);
  if (noSecrets && lacksModel(job, request)) return skip(job, noSecrets);
  const hosting = request.local ? NO_HOSTING : await findHosting(job);
  const target = request.local ? await localTarget(job) : await pullTarget(job, hosting, request);
  if (typeof target === "string") return skip(job, target);
  const { options, change } = target;
  const out = await openOut(job);
  const budget = createBudget(options, 1, job);
  const reader = openReader(job, { options, budget, out, commit: change.head, ...request.parts });
  const settings = {
    ...readingSettings(options),
    // At about three characters a token, this leaves half of a small context for reading around.
    groupSize: options.agent === "openai-compatible" ? options.contextSize * 1.5 : GROUP_SIZE
  };
  const notesAt = request.local ? change.mergeBase : change.trusted;
  const production = () => readKnownCrashes(job, options, hosting, notesAt);
  const parts = { ...target, reader, production, remote: hosting.remote, resumes: request.resumes };
  return runReviewJob({ ...job, out, budget, settings }, parts);
}
function lacksModel(job, { parts }) {
  if (parts?.agent) return false;
  const options = job.optionsWith(null);
  return !hasModelAccess(job, options) && !isLocalModel(options);
}
function skip({ onProgress }, reason) {
  onProgress({ type: "info", message: `No review. ${reason}` });
  return { ...emptyReport(null), summary: reason };
}
async function localTarget(job) {
  const { repository, optionsWith } = job;
  const options = optionsWith(await workingCopyConfig(repository));
  const change = await localChange(job, options.baseBranch);
  return { options, change, host: null, isRequested: false };
}
function emptyReport(error) {
  const nothing = { findings: [], coverage: [], warnings: [] };
  return { ...bareReport("review", error), ...nothing, out: null, summary: "", blocked: false };
}

export {
  review
};
