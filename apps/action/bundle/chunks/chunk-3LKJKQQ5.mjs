import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  furtherEndpoints,
  meteredReader,
  primaryEndpoint
} from "./chunk-QX3MTFIL.mjs";
import {
  passedSecrets,
  testEnvironment
} from "./chunk-TVCMLBJC.mjs";
import {
  cliAgent,
  createBudget,
  openSandbox
} from "./chunk-MHP4KEGB.mjs";
import {
  localBase,
  remoteBase
} from "./chunk-NGXKMQQB.mjs";
import {
  connectSentry,
  sentrySource
} from "./chunk-BP5BEBTG.mjs";
import {
  HOST_NAMES,
  URL_CURE,
  committedConfig,
  connectHost,
  findHosting,
  findWebhook,
  hostJob,
  hostKindOf,
  modelCredential,
  providerFor,
  readOptions,
  readPolicy,
  takeCredentials,
  withBareJob,
  workingCopyConfig
} from "./chunk-ONTPJGU5.mjs";
import {
  BRANCH_PREFIX,
  DEFAULT_HOST,
  REPOSITORY_CONFIG,
  resolveOptions
} from "./chunk-F3JCVSBG.mjs";
import {
  shownUrl
} from "./chunk-HJ6LKXEY.mjs";
import {
  FrameMapper,
  Repository,
  startModelProxy
} from "./chunk-7ID4AMS2.mjs";
import {
  BugbotError,
  bareReport,
  hideSecrets,
  object,
  plainText,
  redact,
  reportedError,
  string,
  sumUsage
} from "./chunk-BE2NIHE6.mjs";

// packages/bugbot/src/doctor/check.ts
function splitOffAdvice(message) {
  const marks = message.matchAll(/"[^"]*"|\([^()]*\)|\.\s/g);
  const end = [...marks].find(([mark]) => mark.startsWith("."))?.index;
  if (end === void 0) return { detail: message, cure: "Correct that, then run again." };
  return { detail: message.slice(0, end + 1), cure: message.slice(end + 1).trim() };
}

// packages/bugbot/src/hosts/host-checks.ts
async function hostChecks(setUp) {
  const optionsWith = await setUp.optionsWith().catch(() => () => resolveOptions({ given: {}, env: {} }));
  const kind = await setUp.repository().then(
    (repository) => hostKindOf({ env: setUp.bare.env, repository, optionsWith }),
    () => DEFAULT_HOST
  );
  return kind.doctorChecks.map(toDoctorCheck);
}
function toDoctorCheck(check) {
  return {
    name: check.name,
    needs: check.needs ?? ["secrets", "options", "git"],
    async run(setUp) {
      const job = await setUp.job();
      const { publish, baseBranch } = await setUp.usableOptions();
      const base = async () => baseBranch ?? await (await setUp.host()).defaultBranch();
      return check.run({
        job: hostJob(job),
        now: job.now,
        opensPullRequests: publish !== "branch",
        connect: setUp.host,
        branches: async () => ({ base: await base(), own: `${BRANCH_PREFIX}SHOP-1` }),
        fetchBase: async () => remoteBase(job.repository, (await setUp.host()).remote(), await base())
      });
    }
  };
}

// packages/bugbot/src/doctor/checks/tool-calling.ts
import { randomUUID } from "node:crypto";
var FILE = "token.txt";
var PROMPT = {
  instructions: "This is a test of tool calling.",
  message: `Read line 1 of ${FILE} with read_file_lines. Then reply with token set to its text.`
};
var TIMEOUT = "5m";
var MAX_TOKENS = 2e4;
async function proveToolCalling(setUp, endpoint) {
  const { env, signal, onProgress } = setUp.bare;
  const options2 = { ...await setUp.usableOptions(), issueTimeout: TIMEOUT };
  const budget = createBudget({ ...options2, maxTokens: MAX_TOKENS });
  const token = randomUUID();
  const reader = meteredReader(endpoint, {
    ...{ options: options2, budget, env },
    readText: (file) => Promise.resolve(file === FILE ? token : null),
    onTranscript: () => Promise.resolve()
  });
  const model = `${endpoint.model} at ${shownUrl(endpoint.url)}`;
  onProgress({ type: "info", message: `Asking ${model} one short question.` });
  try {
    const question = { name: "doctor", prompt: PROMPT, signal };
    const reply = await reader.ask(object({ token: string() }), question);
    if (reply.token.includes(token)) return;
    throw new BugbotError(
      "provider",
      `The model ${model} answers, but did not read through its tool. Choose a model that can call tools; llama.cpp needs --jinja, vLLM --enable-auto-tool-choice.`
    );
  } finally {
    (await setUp.budget()).record(budget.usage);
    await reader.close();
  }
}

// packages/bugbot/src/doctor/checks/agent.ts
var TIMEOUT_MINUTES = 5;
var QUESTION = {
  access: "read",
  prompt: {
    instructions: "This is a connection test. Read no file.",
    message: "Give your final reply now, with ready set to true."
  },
  schema: {
    type: "object",
    properties: { ready: { type: "boolean" } },
    required: ["ready"],
    additionalProperties: false
  },
  conversation: null,
  onActivity: () => void 0,
  onTranscript: () => void 0
};
var agent = {
  name: "agent",
  needs: ["model key"],
  async run(setUp) {
    const options2 = await setUp.usableOptions();
    const job = setUp.withCredentials();
    const isCli = options2.agent !== "openai-compatible";
    if (!isCli) await proveToolCalling(setUp, primaryEndpoint(job, options2));
    const diagnosis = isCli ? await askCli(setUp) : null;
    for (const endpoint of furtherEndpoints(job, options2)) await proveToolCalling(setUp, endpoint);
    return diagnosis ?? { state: "ok", detail: "The model answers, and calls its tool." };
  }
};
async function askCli(setUp) {
  const [options2, budget] = [await setUp.usableOptions(), await setUp.budget()];
  const job = setUp.withCredentials();
  const sandbox2 = await setUp.sandbox().catch(() => null);
  if (!sandbox2) return { state: "skipped", detail: "Needs sandbox." };
  const box = await sandbox2.open({ checkout: await setUp.emptyFolder(), readOnly: true });
  const timeout = AbortSignal.timeout(TIMEOUT_MINUTES * 6e4);
  job.onProgress({ type: "info", message: `Asking ${options2.agent} one short question.` });
  let which = "";
  try {
    await cliAgent(job, options2, budget, (description) => which = description).ask({
      ...QUESTION,
      box,
      signal: AbortSignal.any([job.signal, timeout]),
      onUsage: budget.record.bind(budget)
    });
  } catch (error) {
    if (timeout.aborted) {
      const message = `${options2.agent} gave no answer in ${TIMEOUT_MINUTES} minutes. Check model-url, the network and the provider's status.`;
      throw new BugbotError("provider", message);
    }
    if (budget.usage.outputTokens === 0) throw error;
  } finally {
    await box.close();
  }
  return { state: "ok", detail: `${options2.agent} starts, and its model answers. ${which}` };
}

// packages/bugbot/src/doctor/checks/basics.ts
var secrets = {
  name: "secrets",
  needs: [],
  run(setUp) {
    const count = Object.values(setUp.credentials()).filter(Boolean).length;
    return { state: "ok", detail: `${count} given, none malformed.` };
  }
};
var options = {
  name: "options",
  needs: [],
  async run(setUp) {
    await setUp.optionsWith();
    return { state: "ok", detail: "Flags, variables and the operator's file are valid." };
  }
};
var git = {
  name: "git",
  needs: [],
  async run(setUp) {
    const repository = await setUp.repository();
    const head = await repository.head();
    return { state: "ok", detail: `${repository.root}, at ${head.slice(0, 7)}.` };
  }
};

// packages/bugbot/src/doctor/checks/config.ts
import { isDeepStrictEqual } from "node:util";
var config = {
  name: "config",
  needs: ["options", "git"],
  async run(setUp) {
    const options2 = await setUp.options();
    const { commit, branch } = await setUp.base();
    const file = await workingCopyConfig(await setUp.repository());
    if (options2.publish !== "branch" && !await isCommitted(setUp, commit, options2)) {
      return {
        state: "warning",
        detail: `${file?.name ?? REPOSITORY_CONFIG} is valid, but differs from the one on ${branch ?? "HEAD"}.`,
        cure: "Commit and push it: a run that opens pull requests obeys the base commit's."
      };
    }
    const detail = file ? `${file.name} is valid.` : `There is no ${REPOSITORY_CONFIG}, so the defaults apply.`;
    return { state: "ok", detail };
  }
};
async function isCommitted(setUp, commit, options2) {
  const optionsWith = await setUp.optionsWith();
  try {
    const file = await committedConfig(await setUp.repository(), commit);
    return isDeepStrictEqual(optionsWith(file), options2);
  } catch {
    return false;
  }
}

// packages/bugbot/src/doctor/checks/frames.ts
var TOP_ISSUES = 5;
var frames = {
  name: "frames",
  needs: ["config", "sentry event:read", "sentry project:read"],
  async run(setUp) {
    const issues = await countFrames(setUp);
    if (issues.length === 0) {
      const cure = "Try a longer period, or check sentry-project, sentry-query and environment.";
      return { state: "warning", detail: "No issue matches.", cure };
    }
    const sum = (key) => issues.reduce((total, issue) => total + issue[key], 0);
    const top = issues.length === 1 ? "issue" : `${issues.length} issues`;
    const detail = `${sum("mapped")} of ${sum("own")} application frames of the top ${top} map to tracked files.`;
    const lost = issues.filter(({ mapped }) => mapped === 0).map(({ shortId }) => shortId);
    if (lost.length === 0) return { state: "ok", detail };
    return {
      state: "warning",
      detail: `${detail} None does in ${lost.join(", ")}.`,
      cure: "Check that the project is this repository's. Upload source maps, or add a code mapping in Sentry. `bugbot explain ISSUE` shows each frame."
    };
  }
};
async function countFrames(setUp) {
  const job = await setUp.job();
  const hosting = await setUp.hosting().catch(() => ({ location: null, remote: null }));
  const source = sentrySource(job, await setUp.options(), hosting, []);
  const mapper = await FrameMapper.create(job.repository, (await setUp.base()).commit);
  const counts = [];
  for await (const issue of source.issues()) {
    const event = await mapper.map(await source.event(issue), await source.codeMappings?.(issue));
    const all = event.exceptions.flatMap((exception) => exception.frames);
    const own = all.filter(({ inApp, path: path2 }) => inApp !== false || path2 !== null);
    const mapped = own.filter(({ path: path2 }) => path2 !== null).length;
    counts.push({ shortId: issue.shortId, own: own.length, mapped });
    if (counts.length === TOP_ISSUES) break;
  }
  return counts;
}

// packages/bugbot/src/doctor/checks/model-key.ts
var modelKey = {
  name: "model key",
  needs: ["secrets", "options"],
  async run(setUp) {
    const options2 = await setUp.usableOptions();
    const job = setUp.withCredentials();
    furtherEndpoints(job, options2);
    if (options2.agent === "openai-compatible") {
      const { key } = primaryEndpoint(job, options2);
      const detail = key ? "There is one." : "There is none; a local server mostly needs none.";
      return { state: "ok", detail };
    }
    const { name } = cliAgent(job, options2, await setUp.budget());
    const { name: provider, keyless } = providerFor(options2);
    const where = options2.provider ? ` on ${provider}` : "";
    if (modelCredential(job, options2)) {
      return { state: "ok", detail: `There is one for ${name}${where}.` };
    }
    if (!keyless) return { state: "ok", detail: `There is none, so ${name} uses its own login.` };
    if (keyless === "unsigned") return { state: "ok", detail: `${name}${where} needs none.` };
    const proxy = await startModelProxy({
      ...{ provider, upstream: options2.modelUrl, credential: null, budget: await setUp.budget() },
      ...{ env: job.env, signal: job.signal, onSecret: (secret) => job.secrets.push(secret) }
    });
    await proxy.close();
    return {
      state: "ok",
      detail: `There is none; the cloud's own identity signs for ${name}${where}.`
    };
  }
};

// packages/bugbot/src/doctor/checks/notify-url.ts
async function notifyUrlChecks(setUp) {
  const webhook = await setUp.webhook();
  if (!webhook) return [];
  const run = () => "problem" in webhook ? { state: "warning", detail: webhook.problem, cure: URL_CURE } : { state: "ok", detail: "It is well formed. Nothing was posted to it." };
  return [{ name: "notify-url", needs: [], run }];
}

// packages/bugbot/src/doctor/checks/review-policy.ts
var reviewPolicy = {
  name: "files to review",
  needs: ["config"],
  async run(setUp) {
    const [repository, options2] = [await setUp.repository(), await setUp.options()];
    const tree = await repository.workingTree();
    const settings = { pathFilters: options2.pathFilters, additionalInstructions: null };
    const policy = await readPolicy(
      (path2) => repository.readSettings(tree, path2),
      settings,
      (path2) => repository.readText(tree, path2)
    );
    const files = await repository.files(tree);
    const read = files.filter((path2) => !policy.excludes(path2)).length;
    const detail = `review and scan would read ${read} of ${files.length} files.`;
    const cure = "Check path-filters, and path_filters in .boxlite-review.yml.";
    return read > 0 ? { state: "ok", detail } : { state: "warning", detail, cure };
  }
};

// packages/bugbot/src/doctor/checks/sandbox.ts
var sandbox = {
  name: "sandbox",
  needs: ["options"],
  async run(setUp) {
    if ((await setUp.usableOptions()).agent === "openai-compatible") {
      return { state: "skipped", detail: "openai-compatible runs no code." };
    }
    if ((await setUp.sandbox()).contained) return { state: "ok", detail: "bubblewrap starts." };
    return {
      state: "warning",
      detail: "sandbox is none: the agent and the tests can reach your files and the network.",
      cure: "On Linux, set sandbox to bubblewrap. Elsewhere, fix only events that you trust."
    };
  }
};

// packages/bugbot/src/doctor/checks/sentry.ts
var sentry = {
  name: "sentry",
  needs: ["secrets", "options"],
  async run(setUp) {
    const { sentryOrg, sentryUrl } = await setUp.usableOptions();
    const mayBeInBrokenConfig = !sentryOrg && !await setUp.options().catch(() => null);
    if (mayBeInBrokenConfig && setUp.credentials().sentryToken) {
      return { state: "skipped", detail: "Needs config." };
    }
    await setUp.sentryScopes();
    return { state: "ok", detail: `${new URL(sentryUrl).host} accepts the token.` };
  }
};
var SCOPES = [
  { scope: "event:read", permission: "Issue & Event: Read", use: "read issues and events" },
  { scope: "project:read", permission: "Project: Read", use: "find the project" },
  { scope: "org:read", permission: "Organization: Read", use: "read code mappings" },
  {
    scope: "event:write",
    permission: "Issue & Event: Write",
    use: "link an issue to its pull request",
    isOptional: true
  }
];
var sentryScopes = SCOPES.map(({ scope, permission, use, isOptional }) => ({
  name: `sentry ${scope}`,
  needs: ["sentry"],
  async run(setUp) {
    const held = await setUp.sentryScopes();
    if (held?.includes(scope)) return { state: "ok", detail: `bugbot can ${use}.` };
    const cure = `Use the token of an internal integration (Settings, Custom Integrations) that has "${permission}".`;
    if (!held) {
      return { state: "warning", detail: "This server does not list a token's scopes.", cure };
    }
    const detail = `The token lacks ${scope}, so bugbot cannot ${use}.`;
    return isOptional ? { state: "warning", detail, cure } : { state: "failed", kind: "access", detail, cure };
  }
}));

// packages/bugbot/src/doctor/checks/tests.ts
var tests = {
  name: "tests",
  needs: ["secrets", "config", "sandbox"],
  async run(setUp) {
    const [job, options2] = [await setUp.job(), await setUp.options()];
    const { commit: base } = await setUp.base();
    job.secrets.push(...passedSecrets(job, options2));
    job.onProgress({ type: "info", message: `Running the tests of ${base.slice(0, 7)}.` });
    const onOutput = () => Promise.resolve();
    const environment = await testEnvironment(job, options2)({ base, focus: [], onOutput });
    try {
      const runs = await environment.runOnBase(null);
      const diagnosis = await diagnose(environment, runs);
      const lines = await redact(whatRan(environment, runs).join("\n"));
      return { ...diagnosis, detail: `${diagnosis.detail}
${lines}` };
    } finally {
      await environment.close();
    }
  }
};
async function diagnose({ runners, problem }, runs) {
  const statuses = runs.flatMap(
    ({ tests: tests2, exitCode }) => tests2?.map(({ status }) => status) ?? (exitCode === 0 ? "passed" : "failed")
  );
  const count = (wanted) => statuses.filter((status) => status === wanted).length;
  const [passed, failed] = [count("passed"), count("failed")];
  const unloaded = runs.flatMap((ran) => ran.unloaded).length;
  const names = [...new Set(runners.map(({ name }) => name))].join(", ");
  const detail = `${names}: ${passed} passed, ${failed} failed, ${count("skipped")} skipped.`;
  if (problem !== null) {
    const trouble = splitOffAdvice(await redact(problem));
    return passed > 0 ? { state: "warning", ...trouble, detail: `${detail} ${trouble.detail}` } : { state: "failed", kind: "setup", ...trouble };
  }
  if (runs.some(({ timedOut }) => timedOut)) {
    const cure2 = "Raise test-timeout, or give a test-command that runs fewer tests.";
    return { state: "failed", kind: "setup", detail: `${detail} The rest timed out.`, cure: cure2 };
  }
  if (failed + unloaded > 0) {
    return {
      state: "warning",
      detail: unloaded > 0 ? `${detail} Files that do not load: ${unloaded}.` : detail,
      cure: "A test that already fails cannot show that a fix broke something. If they pass outside the sandbox, give them what they need with test-env, pass-env, forward-ports or mounts."
    };
  }
  if (passed > 0) return { state: "ok", detail };
  const cure = "If the project has a suite, name its command in test-command.";
  return { state: "warning", detail, cure };
}
function whatRan({ recipe, buildCommand, checkCommands }, runs) {
  return [
    `Recipe: ${recipe.source}`,
    ...(recipe.added.testEnv ?? []).map((variable) => `Variable: ${variable}`),
    ...recipe.setUp.map((script) => `Set-up: ${script}`),
    ...buildCommand ? [`Build: ${buildCommand}`] : [],
    ...runs.map(({ runner }) => `Tests: ${runner.command(null)}`),
    ...checkCommands.map((command) => `Check, for each patch: ${command}`)
  ];
}

// packages/bugbot/src/doctor/checks.ts
async function doctorChecks(setUp) {
  return [
    secrets,
    options,
    git,
    config,
    sandbox,
    modelKey,
    agent,
    sentry,
    ...sentryScopes,
    ...await hostChecks(setUp),
    frames,
    tests,
    reviewPolicy,
    ...await notifyUrlChecks(setUp)
  ];
}

// packages/bugbot/src/doctor/set-up.ts
import { mkdtemp } from "node:fs/promises";
import path from "node:path";
var UserSetUp = class {
  constructor(bare, request) {
    this.bare = bare;
    this.request = request;
  }
  bare;
  request;
  credentials = once(() => takeCredentials(this.bare, this.request));
  withCredentials = () => ({ ...this.bare, credentials: this.credentials() });
  webhook = async () => (await findWebhook(this.request)).webhook;
  optionsWith = once(() => readOptions(this.request));
  repository = once(() => Repository.open({ ...this.bare, dir: this.request.repo }));
  emptyFolder = once(() => mkdtemp(path.join(this.bare.scratch, "empty-")));
  /** With the working copy's config file, where there is a working copy. */
  options = once(async () => {
    const optionsWith = await this.optionsWith();
    return optionsWith(await this.repository().then(workingCopyConfig, () => null));
  });
  /** Leaves out a broken config file of the repository, which few checks depend on. */
  usableOptions = once(
    () => this.options().catch(async () => (await this.optionsWith())(null))
  );
  job = once(async () => ({
    ...this.withCredentials(),
    optionsWith: await this.optionsWith(),
    repository: await this.repository()
  }));
  hosting = once(async () => findHosting(await this.job()));
  host = once(async () => {
    const otherwise = `To work without ${HOST_NAMES}, use publish: branch.`;
    return connectHost(await this.job(), await this.hosting(), otherwise);
  });
  /** As the remote has it. The local one where the remote is not used, or cannot be reached. */
  base = once(async () => {
    const { publish, baseBranch } = await this.usableOptions();
    const repository = await this.repository();
    const remote = (await this.hosting().catch(() => null))?.remote;
    const local = () => localBase(repository, null, baseBranch);
    if (publish === "branch" || !remote) return local();
    return remoteBase(repository, remote, baseBranch).catch(local);
  });
  sandbox = once(async () => {
    const repository = await this.repository().catch(() => null);
    const root = repository?.root ?? await this.emptyFolder();
    const quiet = {
      ...this.bare,
      credentials: this.#usableCredentials(),
      onProgress: () => void 0
    };
    return openSandbox({ ...quiet, repository: { root } }, await this.usableOptions());
  });
  /** It is used up by one answer, after which the proxy lets no request through. */
  budget = once(
    async () => createBudget({ ...await this.usableOptions(), maxTokens: 1 })
  );
  sentryScopes = once(
    async () => connectSentry(this.withCredentials(), await this.usableOptions()).scopes()
  );
  /** A broken secret is another check's to report. */
  #usableCredentials() {
    try {
      return this.credentials();
    } catch {
      return {};
    }
  }
};
function once(make) {
  let made;
  return () => (made ??= { value: make() }).value;
}

// packages/bugbot/src/doctor/doctor.ts
function doctor(request) {
  return withBareJob(
    { ...request, mayInstallSandbox: false },
    (job) => runChecks(job, new UserSetUp(job, request)),
    (error) => ({ ...bareReport("doctor", error), checks: [] })
  );
}
async function runChecks(job, setUp) {
  const found = /* @__PURE__ */ new Map();
  const blockers = /* @__PURE__ */ new Map();
  for (const check of await doctorChecks(setUp)) {
    const [blocker] = check.needs.flatMap((name) => blockers.get(name) ?? []);
    const diagnosis = blocker ? { state: "skipped", detail: blocker } : await diagnose2(check, setUp);
    job.signal.throwIfAborted();
    found.set(check.name, diagnosis);
    if (diagnosis.state === "failed") blockers.set(check.name, `Needs ${check.name}.`);
    if (diagnosis.state === "skipped") blockers.set(check.name, diagnosis.detail);
  }
  const safe = (text) => hideSecrets(plainText(text), job.secrets);
  const checks = [...found].map(([name, diagnosis]) => ({
    name,
    state: diagnosis.state,
    detail: safe(diagnosis.detail),
    cure: "cure" in diagnosis ? safe(diagnosis.cure) : null
  }));
  const usage = await setUp.budget().then(
    (budget) => budget.usage,
    () => sumUsage([])
  );
  return { ...bareReport("doctor", overallError(found)), usage, checks };
}
async function diagnose2(check, setUp) {
  try {
    return await check.run(setUp);
  } catch (error) {
    const { kind, message } = reportedError(error, setUp.bare);
    return { state: "failed", kind, ...splitOffAdvice(message) };
  }
}
function overallError(found) {
  const failed = [...found].flatMap(([name, it]) => it.state === "failed" ? { name, ...it } : []);
  const worst = failed.find(({ kind }) => kind === "setup") ?? failed[0];
  if (!worst) return null;
  const names = failed.map(({ name }) => name).join(", ");
  return { kind: worst.kind, message: `These checks failed: ${names}.` };
}

export {
  doctor
};
