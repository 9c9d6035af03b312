import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  totalsRows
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
import "./chunk-BE2NIHE6.mjs";
import "./chunk-QH6HPN5H.mjs";
import "./chunk-DJN5XJEQ.mjs";

// packages/bugbot/src/status/status-text.ts
var COLOURS = {
  open: "yellow",
  declined: "dim",
  "awaiting-deploy": "yellow",
  held: "green",
  recurred: "red",
  unknown: "dim"
};
function statusText({ fixes, totals, summary }, { table }) {
  if (!summary || !totals) return "";
  if (fixes.length === 0) return "No pull request of the last 90 days holds a fix.";
  const { mergedShare, heldByEvidence, costPerHeldUsd, states } = summary;
  const rows = fixes.map(({ shortId, state, evidence, pullRequest }) => [
    shortId,
    { text: state, colour: COLOURS[state] },
    evidence ?? "",
    pullRequest.url
  ]);
  const cost = costPerHeldUsd === null ? "unknown" : `$${costPerHeldUsd.toFixed(2)}`;
  return [
    table(["Issue", "State", "Evidence", "Pull request"], rows),
    "",
    "Of the pull requests opened in the last 90 days. Runs that opened none are not counted.",
    table(
      ["Figure", "Total"],
      totalsRows(totals).map(({ figure, value }) => [figure, value])
    ),
    "",
    ...mergedShare === null ? [] : [`Merged: ${percent(mergedShare)} of those decided on`],
    ...heldByEvidence.map(
      ({ evidence, held, recurred, share }) => `Held, ${evidence ?? "evidence unknown"}: ${percent(share)} (${held} of ${held + recurred})`
    ),
    ...states.held ? [`Cost for each fix that held: ${cost}`] : [],
    ...states.unknown ? ["unknown: Sentry's releases name no commit of this repository, or the issue is gone."] : []
  ].join("\n");
}
function percent(share) {
  return `${Math.round(share * 100)}%`;
}
export {
  statusText
};
