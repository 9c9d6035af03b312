import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  pullNumberOf
} from "./chunk-U7IFKGB6.mjs";
import {
  fixSettings,
  jointOutcome,
  pullSubject,
  reviewedTarget,
  stagesOf
} from "./chunk-MXVKNMOG.mjs";
import {
  notify,
  openOut
} from "./chunk-2VQ3ZXDF.mjs";
import {
  passedSecrets,
  testEnvironment
} from "./chunk-TVCMLBJC.mjs";
import {
  cliAgent,
  createBudget
} from "./chunk-MHP4KEGB.mjs";
import {
  readFollowUpPlan,
  runFollowUp
} from "./chunk-OJBNHVQ2.mjs";
import {
  sentrySource
} from "./chunk-BP5BEBTG.mjs";
import {
  committedConfig,
  connectHost,
  findHosting,
  hostJob,
  pullReference,
  withJob
} from "./chunk-ONTPJGU5.mjs";
import {
  BugbotError,
  bareReport,
  messageOf
} from "./chunk-BE2NIHE6.mjs";

// packages/bugbot/src/follow-up/follow-up-account.ts
var OF_ACTION = { done: "done", declined: "deferred", failed: "failed" };
function followUpAccount({ pullRequests, dryRun }) {
  const withWork = pullRequests.filter((pull) => outcomesOf(pull).length > 0);
  const changed = pullRequests.filter(
    ({ actions, failure }) => !failure && actions.some(({ outcome }) => outcome === "done")
  );
  const tasks = withWork.flatMap(linesOf).join("; ");
  return {
    outcome: jointOutcome(withWork.flatMap(outcomesOf)),
    summary: tasks ? `${dryRun ? "In a dry run: " : ""}${tasks}` : "No pull request has a task.",
    hasResults: changed.length > 0,
    hadWork: withWork.length > 0,
    isCutShort: withWork.some(({ actions }) => actions.some(({ isOverBudget }) => isOverBudget)),
    subjects: withWork.map(pullSubject),
    published: dryRun ? [] : changed.map(({ url }) => url)
  };
}
function outcomesOf({ actions, waiting, failure }) {
  return [
    ...actions.map(
      ({ outcome, isOverBudget }) => isOverBudget ? "over-budget" : OF_ACTION[outcome]
    ),
    ...waiting.map(() => "deferred"),
    ...failure ? ["failed"] : []
  ];
}
function linesOf(pull) {
  const tasks = [
    ...pull.actions.map(
      ({ kind, outcome, isOverBudget }) => `${kind} ${isOverBudget ? "put off" : outcome}`
    ),
    ...pull.waiting.map((kind) => `${kind} waiting`)
  ];
  return [tasks.join(", "), pull.failure].flatMap(
    (text) => text ? `${pullReference(pull)}: ${text}` : []
  );
}

// packages/bugbot/src/follow-up/follow-up.ts
async function followUp(request) {
  const report = await withJob(
    request,
    (job2) => runJob(job2, request),
    (error2) => ({ ...bareReport("follow-up", error2), out: null, dryRun: false, pullRequests: [] })
  );
  const { job, error, dryRun } = report;
  const { hadWork } = followUpAccount(report);
  const isAskedFor = request.pullRequests?.some((given) => typeof given === "string") ?? false;
  const setUp = { job, error, hadWork, isAskedFor };
  await notify(request, () => ({ setUp, dryRun, mayPush: true }));
  return report;
}
async function runJob(job, request) {
  const operator = job.optionsWith(null);
  if (operator.group) {
    throw new BugbotError(
      "setup",
      "follow-up solves all its pull requests in one job. Leave group out."
    );
  }
  const stages = stagesOf(operator);
  const solves = stages.has("solve");
  const hosting = await findHosting(job);
  const host = stages.has("plan") || stages.has("publish") ? connectHost(job, hosting) : null;
  const out = await openOut(job);
  const earlier = stages.has("plan") ? null : await readFollowUpPlan(out);
  const { options, commit } = host ? await trustedOptions(job, host) : await plannedOptions(job, hosting, earlier?.configCommit ?? "HEAD");
  if (earlier) await fetchPulls(job, hosting, earlier);
  const budget = createBudget(options, 1, job);
  if (solves) job.secrets.push(...passedSecrets(job, options));
  const { source: ownSource, agent: ownAgent } = request.parts ?? {};
  const source = once(() => ownSource ?? sentrySource(job, options, hosting, []));
  const hasSource = Boolean(ownSource ?? (job.credentials.sentryToken && options.sentryOrg));
  const publishes = host !== null && stages.has("publish") && !options.dryRun;
  if (solves && publishes) await host.checkMayPush?.();
  const writer = (reader) => reader.asWriter(hostJob(job), "fix");
  const parts = {
    plan: host && stages.has("plan") ? {
      ...{ host, source, configCommit: commit },
      ...chosenPulls(job, host, request),
      reactor: options.dryRun ? null : once(async () => publishes ? writer(host) : host)
    } : null,
    solve: solves ? {
      agent: once(() => ownAgent ?? cliAgent(job, options, budget)),
      prepareEnvironment: testEnvironment(job, options)
    } : null,
    publish: publishes ? async () => ({ host: await writer(host), source: hasSource ? source() : null }) : null
  };
  return runFollowUp({ ...job, out, budget, settings: fixSettings(options, 0, false) }, parts);
}
async function trustedOptions(job, host) {
  const { base, file } = await reviewedTarget(job, host);
  return { options: job.optionsWith(file), commit: base.commit };
}
async function plannedOptions({ repository, optionsWith }, { remote }, commit) {
  await repository.ensureCommit(commit, remote);
  return { options: optionsWith(await committedConfig(repository, commit)), commit };
}
async function fetchPulls({ repository, signal, onProgress }, { remote }, { pulls }) {
  for (const { number, head, baseTip, plan } of pulls) {
    try {
      for (const commit of [head, baseTip, plan.base.commit]) {
        await repository.ensureCommit(commit, remote);
      }
      await repository.log(baseTip, head, remote);
    } catch (error) {
      signal.throwIfAborted();
      const message = `Pull request ${number} cannot be fetched. ${messageOf(error)}`;
      onProgress({ type: "warning", message });
    }
  }
}
function chosenPulls({ onProgress }, host, { pullRequests = [], event }) {
  if (pullRequests.length > 0) {
    const numbers = pullRequests.map((given) => pullNumberOf(host, given));
    return { numbers: [...new Set(numbers)], isNamed: true };
  }
  const trigger = event === void 0 ? null : host.followUpTrigger(event);
  if (typeof trigger !== "string") return { numbers: trigger, isNamed: false };
  onProgress({ type: "info", message: trigger });
  return { numbers: [], isNamed: false };
}
function once(make) {
  let value;
  return () => value ??= make();
}

export {
  followUpAccount,
  followUp
};
