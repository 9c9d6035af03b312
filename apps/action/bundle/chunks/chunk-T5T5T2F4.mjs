import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  ReportArchive
} from "./chunk-2EKN3MYT.mjs";
import {
  stateFolder
} from "./chunk-TSF2J5OE.mjs";
import {
  ACCEPTED_FILE,
  addAccepted
} from "./chunk-L6KXGAEO.mjs";
import {
  withJob
} from "./chunk-ONTPJGU5.mjs";
import {
  BugbotError,
  bareReport,
  oneLine
} from "./chunk-BE2NIHE6.mjs";

// packages/bugbot/src/accept/accept.ts
function accept(request) {
  return withJob(request, (job) => runAccept(job, request.findings ?? []), emptyReport);
}
async function runAccept(job, names) {
  const archive = new ReportArchive(await stateFolder(job, "scan"), job.secrets);
  const findings = await archive.latestFindings();
  const chosen = names.length > 0 ? names.flatMap((name) => named(name, findings)) : findings.filter(({ state }) => state === "new");
  const added = await addAccepted(job.repository.root, chosen);
  return { ...emptyReport(null), accepted: added.map((one) => ({ ...one, state: "known" })) };
}
function named(name, findings) {
  const start = name.trim().toLowerCase().replace(/^finding-/, "");
  const matches = findings.filter(({ id }) => start !== "" && id.startsWith(start));
  const ids = [...new Set(matches.map(({ id }) => id))];
  if (ids.length === 1) return matches;
  const quoted = `"${oneLine(name, 80)}"`;
  throw new BugbotError(
    "setup",
    ids.length === 0 ? `The latest scan has no finding ${quoted}. Copy an id from its report, or scan again.` : `${quoted} starts ${ids.length} ids, such as ${ids.slice(0, 2).join(" and ")}. Give more digits.`
  );
}
function emptyReport(error) {
  return { ...bareReport("accept", error), file: ACCEPTED_FILE, accepted: [] };
}

export {
  accept
};
