import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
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
  savedEventSource
} from "./chunk-JXVNFD3H.mjs";
import {
  groupIds,
  readPlan,
  runFixJob
} from "./chunk-OJBNHVQ2.mjs";
import {
  localBase,
  remoteBase
} from "./chunk-NGXKMQQB.mjs";
import {
  sentrySource
} from "./chunk-BP5BEBTG.mjs";
import {
  HOST_NAMES,
  committedConfig,
  connectHost,
  findHosting,
  hasModelAccess,
  hostJob,
  pullReference,
  withJob,
  workingCopyConfig
} from "./chunk-ONTPJGU5.mjs";
import {
  REPOSITORY_CONFIG,
  STAGES,
  checkBase,
  createCommits,
  milliseconds,
  pushAndOpen,
  reviewerFor
} from "./chunk-F3JCVSBG.mjs";
import {
  BugbotError,
  OutFolder,
  bareReport,
  counted
} from "./chunk-BE2NIHE6.mjs";
import {
  groupBy
} from "./chunk-QH6HPN5H.mjs";

// packages/bugbot/src/job/account.ts
function pullSubject(pull) {
  return { kind: "pull-request", label: pullReference(pull), url: pull.url };
}
function jointOutcome(outcomes) {
  const has = (outcome) => outcomes.includes(outcome);
  const good = ["partial", "fixed", "done"].find(has);
  const bad = ["failed", "over-budget", "deferred"].find(has);
  return good && bad ? "partial" : good ?? bad ?? "nothing-to-do";
}

// packages/bugbot/src/fix/fix-account.ts
var UNDONE = {
  budget: "over-budget",
  environment: "failed",
  conflict: "deferred",
  "max-open-prs": "deferred"
};
function fixAccount(report) {
  const { issues, pullRequests } = report;
  const [worked, idle] = [issues.filter(isWork), issues.filter((issue) => !isWork(issue))];
  return {
    outcome: jointOutcome(issues.map(outcomeOf)),
    summary: summaryOf(report),
    hasResults: issues.some(({ outcome }) => outcome === "fixed" || outcome === "deferred"),
    // Where the tests cannot run, its groups have no issue in the report.
    hadWork: report.groups.length + pullRequests.length > 0,
    isCutShort: issues.some(({ cause }) => cause === "budget"),
    subjects: [...worked, ...idle].map(issueSubject).concat(pullRequests.map(pullSubject)),
    published: pullRequests.map(({ url }) => url)
  };
}
function outcomeOf({ outcome, cause }) {
  return outcome === "skipped" ? UNDONE[cause ?? ""] ?? "nothing-to-do" : outcome;
}
function isWork(issue) {
  return outcomeOf(issue) !== "nothing-to-do";
}
function issueSubject({ shortId, url }) {
  return { kind: "issue", label: shortId, url: url ?? null };
}
function summaryOf(report) {
  const { issues } = report;
  const having = (wanted) => issues.filter(({ outcome }) => outcome === wanted);
  const skipped = having("skipped");
  const attempted = issues.length - skipped.length;
  const others = ["deferred", "failed", "skipped"].flatMap((outcome) => {
    const { length } = having(outcome);
    return length > 0 ? `${length} ${outcome}` : [];
  });
  const head = attempted > 0 ? `Fixed ${having("fixed").length} of ${counted(attempted, "issue")}${placeOf(report)}.` : `No issue ${skipped.some(isWork) ? "was attempted" : "to fix"}.`;
  const held = skipped.find((issue) => isWork(issue) && issue.cause !== "budget");
  const why = held ?? issues.find(({ cause }) => issues.length === 1 && cause !== "budget");
  return [
    head,
    others.length > 0 && `${others.join(", ")}.`,
    why && why.outcome !== "fixed" && `${why.shortId}: ${why.reason}`
  ].filter(Boolean).join(" ");
}
function placeOf({ pullRequests, dryRun, branch, error, issues }) {
  if (!issues.some(({ outcome }) => outcome === "fixed")) return "";
  if (pullRequests.length > 0) return ` in ${pullRequests.map(pullReference).join(", ")}`;
  if (dryRun) return " in a dry run";
  return error && !branch ? ", not published" : "";
}

// packages/bugbot/src/fix/fix-news.ts
async function fixNews(report, isAskedFor) {
  const { error, dryRun } = report;
  const plan = await planOf(report);
  const { hadWork } = fixAccount(report);
  return {
    // Of two with one number, the later counts.
    pullRequests: [...earlierPulls(plan), ...openedPulls(report)],
    recurrences: plan?.recurrences ?? [],
    setUp: { job: "fix", error, hadWork, isAskedFor },
    mayPush: true,
    dryRun
  };
}
function openedPulls({
  pullRequests,
  issues
}) {
  return pullRequests.map((pull) => ({
    ...pull,
    issues: issues.filter(({ pullRequest }) => pullRequest?.number === pull.number).map(({ shortId, url, title, outcome }) => ({
      shortId,
      url,
      title,
      isFix: outcome === "fixed"
    }))
  }));
}
function earlierPulls(plan) {
  const byPull = groupBy(plan?.backLinks ?? [], ({ pullRequest }) => pullRequest.number);
  return [...byPull.values()].flatMap((links) => {
    const issues = links.map(({ issue: { shortId, url }, isFix }) => ({
      shortId,
      url,
      title: "",
      isFix
    }));
    return links[0] ? { ...links[0].pullRequest, issues } : [];
  });
}
async function planOf({ out }) {
  return out === null ? null : OutFolder.open(out, []).then(readPlan).catch(() => null);
}

// packages/bugbot/src/hosts/publishers.ts
function localBranchPublisher({ repository }) {
  return {
    async publish({ base, branch, ...proposal }) {
      const commits = await createCommits(repository, { ...proposal, base: base.commit });
      await repository.createLocalBranch(branch, commits.at(-1) ?? base.commit);
      return { branch, commits, pullRequest: null };
    }
  };
}
function pullRequestPublisher({ repository }, host, { labels, reviewers }) {
  const branchOf = async (base) => base.branch ?? await host.defaultBranch();
  const parts = { repository, host };
  return {
    async publish({ base, ...proposal }) {
      const author = await host.pushingAuthor();
      const commits = await createCommits(repository, { ...proposal, author, base: base.commit });
      const { branch, pullRequest, signedCommits } = await pushAndOpen(parts, {
        ...proposal,
        commit: commits.at(-1) ?? base.commit,
        base: await branchOf(base),
        baseCommit: base.commit
      });
      return { branch, commits: signedCommits ?? commits, pullRequest };
    },
    async adopt({ base, ...proposal }) {
      const branch = await branchOf(base);
      await checkBase(parts, { branch, commit: base.commit });
      return host.ensurePullRequest({ ...proposal, base: branch });
    },
    complete: ({ number }) => host.completePullRequest(number, { labels, reviewers }),
    async askForReview({ number }, assignee) {
      const reviewer = await reviewerFor(host, assignee);
      if (reviewer) await host.completePullRequest(number, { labels: [], reviewers: [reviewer] });
    },
    withdraw: (pull) => host.withdrawPullRequest(pull)
  };
}

// packages/bugbot/src/fix/fix-parts.ts
function stagesOf({ stage, group, out }) {
  const stages = new Set(stage.length > 0 ? stage : STAGES);
  if (group && (stages.size > 1 || !stages.has("solve"))) {
    throw new BugbotError(
      "setup",
      "group picks the one group to solve. Give it with stage: solve."
    );
  }
  if (!out && !stages.has("plan")) {
    const message = "A later stage reads what the earlier ones left. Name their folder with out.";
    throw new BugbotError("setup", message);
  }
  return stages;
}
function fixParts(job, setUp) {
  const { stages, hosting, target, budget, named, own } = setUp;
  const { options, base, host } = target;
  const source = () => own.source ?? sentrySource(job, options, hosting, named.issues, named.automatic);
  const agent = () => own.agent ?? cliAgent(job, options, budget);
  const agentIfAny = () => own.agent || hasModelAccess(job, options) ? agent() : null;
  const history = host?.history ?? null;
  const plan = stages.has("plan") ? {
    source: source(),
    history,
    host: own.publisher ? null : host,
    remote: hosting.remote,
    base,
    publish: options.publish
  } : null;
  const solve = stages.has("solve") ? { agent: agent(), group: options.group ?? null, remote: hosting.remote } : null;
  const publish = () => publishParts(job, setUp, plan?.source ?? own.source);
  return {
    plan,
    solve,
    combine: stages.has("combine") ? { agent: solve?.agent ?? agentIfAny() } : null,
    publish: stages.has("publish") ? publish : null,
    prepareEnvironment: testEnvironment(job, options)
  };
}
async function publishParts(job, setUp, source) {
  const { target, own } = setUp;
  const { options } = target;
  if (options.dryRun) return { publisher: null, source: null, history: null };
  if (own.publisher || !target.host) {
    const publisher2 = own.publisher ?? localBranchPublisher(job);
    return { publisher: publisher2, source: source ?? null, history: target.host?.history ?? null };
  }
  const host = await target.host.asWriter(hostJob(job), "fix");
  const publisher = pullRequestPublisher(job, host, options);
  return { publisher, host, history: host.history, source: source ?? sentryIfGiven(job, setUp) };
}
function sentryIfGiven(job, { target: { options }, hosting }) {
  if (job.credentials.sentryToken && options.sentryOrg) {
    return sentrySource(job, options, hosting, []);
  }
  const message = "Without the Sentry token and sentry-org, no issue gets a link to its pull request.";
  job.onProgress({ type: "warning", message });
  return null;
}

// packages/bugbot/src/fix/fix-target.ts
async function findFixTarget(job, hosting, { publish, ownPublisher }) {
  const { repository } = job;
  const { remote } = hosting;
  const resolve = (file2) => {
    const options2 = job.optionsWith(file2);
    return { ...options2, publish: options2.publish ?? publish };
  };
  const working = await workingCopyConfig(repository);
  const local = resolve(working);
  const isLocal = local.publish === "branch" || ownPublisher;
  const isOffline = local.publish === "branch" || (local.dryRun || ownPublisher) && !remote?.token;
  const otherwise = `To work without ${HOST_NAMES}, use publish: branch or dry-run.`;
  const host = isOffline ? null : connectHost(job, hosting, otherwise);
  if (isLocal || !remote) {
    const base2 = await localBase(repository, remote, local.baseBranch);
    return { options: local, base: base2, host: host && await ifReadable(job, host) };
  }
  if (!host || local.dryRun) {
    return { options: local, base: await remoteBase(repository, remote, local.baseBranch), host };
  }
  const { base, file } = await reviewedTarget(job, host);
  const options = resolve(file);
  if (JSON.stringify(options) !== JSON.stringify(local)) {
    const message = `${REPOSITORY_CONFIG} in the working copy differs from the one on ${String(base.branch)}, which this run obeys. dry-run tries the working copy's.`;
    job.onProgress({ type: "warning", message });
  }
  return { options, base, host: options.publish === "branch" ? null : host };
}
async function reviewedTarget({ repository, optionsWith }, host) {
  const remote = host.remote();
  const defaultBranch = await host.defaultBranch();
  const first = await remoteBase(repository, remote, optionsWith(null).baseBranch ?? defaultBranch);
  const file = await committedConfig(repository, first.commit);
  const { baseBranch } = optionsWith(file);
  if (!baseBranch || baseBranch === first.branch) return { base: first, file };
  const base = await remoteBase(repository, remote, baseBranch);
  return { base, file: await committedConfig(repository, base.commit) ?? file };
}
async function ifReadable(job, host) {
  try {
    await host.history.hasPullRequest(await host.defaultBranch());
    return host;
  } catch (error) {
    if (!(error instanceof BugbotError) || !["access", "setup"].includes(error.kind)) throw error;
    const message = `Earlier pull requests cannot be read, so only notes are remembered. ${error.message}`;
    job.onProgress({ type: "warning", message });
    return null;
  }
}
async function resumeFixTarget(job, hosting, { plan, ownPublisher, publishes }) {
  const { repository } = job;
  const { base, publish } = plan;
  await repository.ensureCommit(base.commit, hosting.remote);
  if (!publishes) {
    const obeysWorkingCopy = publish === "branch" || job.optionsWith(null).dryRun;
    const file = await (obeysWorkingCopy ? workingCopyConfig(repository) : committedConfig(repository, base.commit));
    return { options: { ...job.optionsWith(file), publish }, base, host: null };
  }
  const target = await findFixTarget(job, hosting, { publish, ownPublisher });
  const { host, options, base: current } = target;
  if (options.publish !== publish) {
    const message = `The plan was made for publish: ${publish}, not ${options.publish}. Give every stage the same options.`;
    throw new BugbotError("setup", message);
  }
  if (!host || current.branch === base.branch) return { ...target, base };
  throw new BugbotError(
    "setup",
    `The plan was made for the base branch ${String(base.branch)}, not ${String(current.branch)}. Give every stage the same base-branch.`
  );
}

// packages/bugbot/src/fix/fix.ts
async function fix(request) {
  const nothing = { out: null, dryRun: false, branch: null, trackRecord: null };
  const empty = { pullRequests: [], groups: [], issues: [] };
  const report = await withJob(
    request,
    (job) => runFix(job, request),
    (error) => ({ ...bareReport("fix", error), ...nothing, ...empty })
  );
  const { issues = [], events = [], automatic } = request;
  await notify(request, () => fixNews(report, !automatic && issues.length + events.length > 0));
  return report;
}
async function runFix(job, request) {
  const { issues = [], events = [], parts = {}, automatic = false } = request;
  if (issues.length > 0 && events.length > 0) {
    throw new BugbotError("setup", "Name either issues or event files, not both.");
  }
  const operator = job.optionsWith(null);
  const stages = stagesOf(operator);
  const saved = events.length > 0 ? await savedEventSource(events) : void 0;
  const plan = stages.has("plan") ? null : await readPlan(await openOut(job));
  const hosting = await findHosting(job);
  const ownPublisher = Boolean(parts.publisher);
  const target = plan ? await resumeFixTarget(job, hosting, { plan, ownPublisher, publishes: stages.has("publish") }) : await findFixTarget(job, hosting, { publish: saved ? "branch" : "pr", ownPublisher });
  const { options } = target;
  const pushesOwnWork = stages.has("solve") && stages.has("publish") && !ownPublisher;
  if (pushesOwnWork && !options.dryRun) await target.host?.checkMayPush?.();
  const budget = createBudget(options, options.group && plan ? groupIds(plan).length : 1, job);
  const own = { ...parts, source: parts.source ?? saved };
  const named = { issues, automatic };
  const stageParts = fixParts(job, { stages, hosting, target, budget, named, own });
  if (stages.has("solve") || stages.has("combine"))
    job.secrets.push(...passedSecrets(job, options));
  const settings = fixSettings(options, issues.length + events.length, automatic);
  const context = { ...job, out: await openOut(job), settings, budget };
  return runFixJob(context, { ...stageParts, onReport: request.onReport });
}
function fixSettings(options, named, automatic) {
  return {
    ...options,
    maxIssues: named || options.maxIssues,
    namedByPerson: named > 0 && !automatic,
    revisitAfterMs: milliseconds(options.revisitAfter),
    additionalInstructions: options.additionalInstructions ?? null,
    minEvidence: options.minEvidence ?? "untested",
    goesOnWithoutTests: options.minEvidence === "untested",
    concurrency: options.concurrency ?? (options.forwardPorts.length > 0 ? 1 : 4),
    issueTimeoutMs: milliseconds(options.issueTimeout),
    testTimeoutMs: milliseconds(options.testTimeout),
    sharesServices: options.forwardPorts.length > 0
  };
}

export {
  pullSubject,
  jointOutcome,
  fixAccount,
  openedPulls,
  stagesOf,
  reviewedTarget,
  fix,
  runFix,
  fixSettings
};
