import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  scorecard
} from "./chunk-OJBNHVQ2.mjs";
import "./chunk-L6KXGAEO.mjs";
import "./chunk-LBC5J4LC.mjs";
import "./chunk-CPRHVXAT.mjs";
import "./chunk-F3JCVSBG.mjs";
import "./chunk-HJ6LKXEY.mjs";
import "./chunk-ZYPU7Z6C.mjs";
import "./chunk-3X6TZRJY.mjs";
import "./chunk-7QBMJTXR.mjs";
import "./chunk-7ID4AMS2.mjs";
import "./chunk-BA6KPYKQ.mjs";
import "./chunk-S6ZZ5GZQ.mjs";
import "./chunk-B7EJGICR.mjs";
import {
  oneLine
} from "./chunk-BE2NIHE6.mjs";
import "./chunk-QH6HPN5H.mjs";
import "./chunk-DJN5XJEQ.mjs";

// packages/bugbot/src/replay/replay-text.ts
var VERDICT_COLOURS = { agrees: "green", differs: "red", unjudged: "yellow" };
var MAX_DIFF_LINES = 30;
var MAX_PASSED_OVER = 5;
function replayText(report, terminal) {
  const { paint, table } = terminal;
  if (report.crashes.length === 0) return report.error ? "" : nothingFound(report);
  const card = scorecard(report);
  const totals = card.totals.map(({ label, cells }) => [label, ...cells]);
  const paragraphs = [
    [paint("bold", card.heading)],
    [crashTable(card, report.knownFix, terminal)],
    ...card.crashes.flatMap((crash) => remarks(crash, card, terminal)),
    [
      table(["", ...card.models], totals),
      paint("dim", "In brackets: the 95% interval of the rate.")
    ],
    [...card.cautions, ...report.notes.map((note) => oneLine(note))],
    [
      ...report.passedOver.length > 0 ? [`Looked at, and not replayed: ${report.passedOver.length}. report.md says why.`] : [],
      ...card.reused ? [`From earlier runs: ${card.reused}. --fresh tries them again.`] : [],
      ...card.spent ? [`This run's model usage: ${card.spent}`] : [],
      `The scorecard with all diffs: ${String(report.out)}/report.md`,
      ...report.knownFix && report.totals.some(({ fixed }) => fixed.count > 0) ? ["Next: run it without --known-fix, to see how a model does."] : []
    ]
  ];
  return paragraphs.flatMap((lines) => lines.length > 0 ? ["", ...lines] : []).join("\n");
}
function crashTable({ crashes, models }, knownFix, { table }) {
  const shown = ([commit, model, outcome, verdict, cost, ...rest]) => [
    commit,
    models.length > 1 ? model : void 0,
    outcome,
    verdict,
    knownFix ? void 0 : cost,
    ...rest
  ].filter((cell) => cell !== void 0);
  const rows = crashes.flatMap(
    ({ commit, subject, results }) => results.map(
      ({ model, outcome, isFixed, verdict, cost, time }, index) => shown([
        index === 0 ? commit : "",
        oneLine(model),
        { text: outcome, colour: isFixed ? "green" : "yellow" },
        verdict ? { text: verdict, colour: VERDICT_COLOURS[verdict] } : "",
        cost,
        time,
        index === 0 ? subject : ""
      ])
    )
  );
  return table(
    shown(["Commit", "Model", "Outcome", "Team's test", "Cost", "Time", "Subject"]),
    rows
  );
}
function remarks(crash, { models }, terminal) {
  const paragraphs = crash.results.filter(({ verdict }) => verdict !== "agrees").map(({ model, outcome, verdict, reason, verdictReason, diff }) => {
    const title = [
      crash.commit,
      ...models.length > 1 ? [oneLine(model)] : [],
      verdict ?? outcome
    ];
    return [
      `${terminal.paint("bold", `${title.join(" ")}:`)} ${(verdict && verdictReason) ?? reason}`,
      ...verdict === "differs" ? diffLines("bugbot's diff", diff, terminal) : []
    ];
  });
  const differs = crash.results.some(({ verdict }) => verdict === "differs");
  return differs ? [...paragraphs, diffLines("The team's diff", crash.teamDiff, terminal)] : paragraphs;
}
function diffLines(title, diff, { paint }) {
  if (!diff) return [];
  const lines = diff.trimEnd().split("\n").filter((line) => !/^(diff --git|index|new file mode) /.test(line));
  const shown = lines.slice(0, MAX_DIFF_LINES).map((whole) => {
    const line = whole.slice(0, 200);
    if (/^(\+\+\+|---|@@) /.test(line)) return paint("dim", line);
    return /^[+-]/.test(line) ? paint(line.startsWith("+") ? "green" : "red", line) : line;
  });
  const more = lines.length > shown.length ? [paint("dim", "\u2026 report.md has the rest.")] : [];
  return [`  ${title}:`, ...[...shown, ...more].map((line) => `    ${line}`)];
}
function nothingFound({ passedOver, notes, out }) {
  const more = passedOver.length - MAX_PASSED_OVER;
  return [
    "No past crash with a known fix was found.",
    ...passedOver.slice(0, MAX_PASSED_OVER).map(
      ({ commit, subject, reason }) => `  ${oneLine(`${commit?.slice(0, 7) ?? ""} ${oneLine(subject, 60)}: ${reason}`, 400)}`
    ),
    ...more > 0 ? [`  \u2026 and ${more} more, in ${String(out)}/report.md`] : [],
    ...notes.map((note) => oneLine(note)),
    "It takes a commit that fixes a Sentry issue, or one that changes product code and adds a test which throws on its parent. bugbot replay COMMIT names one."
  ].join("\n");
}
export {
  replayText
};
