import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  savedEventSource
} from "./chunk-JXVNFD3H.mjs";
import {
  explainIssue
} from "./chunk-OJBNHVQ2.mjs";
import {
  localBase
} from "./chunk-NGXKMQQB.mjs";
import {
  sentrySource
} from "./chunk-BP5BEBTG.mjs";
import {
  findHosting,
  withJob,
  workingCopyConfig
} from "./chunk-ONTPJGU5.mjs";
import {
  BugbotError,
  bareReport
} from "./chunk-BE2NIHE6.mjs";

// packages/bugbot/src/explain/explain.ts
function explain(request) {
  const nothing = { title: null, platform: null, message: null, brief: null, exceptions: [] };
  return withJob(
    request,
    (job) => runExplain(job, request),
    (error) => ({ ...bareReport("explain", error), ...nothing })
  );
}
async function runExplain(job, { issue: named, event }) {
  const usage = new BugbotError("setup", "Name one issue, or one event file with --event.");
  const events = [event ?? []].flat();
  if (Boolean(named) === events.length > 0) throw usage;
  const { repository, secrets, signal, onProgress } = job;
  const options = job.optionsWith(await workingCopyConfig(repository));
  const hosting = await findHosting(job);
  const source = named ? sentrySource(job, options, hosting, [named]) : await oneCrash(events);
  const { commit } = await localBase(repository, hosting.remote, options.baseBranch);
  for await (const issue of source.issues()) {
    return explainIssue(
      {
        repository,
        commit,
        remote: hosting.remote,
        source,
        secrets,
        signal,
        onProgress,
        ...options
      },
      issue
    );
  }
  throw usage;
}
async function oneCrash(events) {
  const source = await savedEventSource(events);
  const issues = [];
  for await (const issue of source.issues()) issues.push(issue);
  if (issues.length === 1) return source;
  throw new BugbotError(
    "setup",
    `The event files are of ${issues.length} different crashes, and explain shows one. Give it the files of one crash at a time.`
  );
}

export {
  explain
};
