import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  fixSettings
} from "./chunk-MXVKNMOG.mjs";
import {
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
  stateFolder
} from "./chunk-TSF2J5OE.mjs";
import {
  findCases,
  focusOfFix,
  problemOfParent,
  rerunCase,
  runReplay
} from "./chunk-OJBNHVQ2.mjs";
import {
  localBase
} from "./chunk-NGXKMQQB.mjs";
import {
  sentrySource
} from "./chunk-BP5BEBTG.mjs";
import {
  findHosting,
  userFolder,
  withAgent,
  withJob,
  workingCopyConfig
} from "./chunk-ONTPJGU5.mjs";
import {
  OPTIONS
} from "./chunk-F3JCVSBG.mjs";
import {
  holds
} from "./chunk-3X6TZRJY.mjs";
import {
  removeFolder
} from "./chunk-7ID4AMS2.mjs";
import {
  BugbotError,
  OutFolder,
  bareReport,
  object,
  parse,
  string,
  sumUsage
} from "./chunk-BE2NIHE6.mjs";

// packages/bugbot/src/replay/replay.ts
import { mkdir as mkdir2 } from "node:fs/promises";
import path2 from "node:path";

// packages/bugbot/src/replay/own-version.ts
import { readFileSync } from "node:fs";
function ownVersion() {
  if (true) return "0.1.0";
  const manifest = readFileSync(new URL("../../package.json", import.meta.url), "utf8");
  return parse(object({ version: string() }), JSON.parse(manifest)).version;
}

// packages/bugbot/src/replay/parents.ts
import { mkdir, mkdtemp } from "node:fs/promises";
import path from "node:path";
var Parents = class {
  #job;
  #options;
  #out;
  #opened = /* @__PURE__ */ new Map();
  #warnings = /* @__PURE__ */ new Set();
  constructor(job, options, out) {
    this.#job = job;
    this.#options = options;
    this.#out = out;
    job.defer(async () => {
      for (const commit of this.#opened.keys()) await this.release({ commit });
    });
  }
  open(fix) {
    const opened = this.#opened.get(fix.commit) ?? this.#setUp(fix);
    this.#opened.set(fix.commit, opened);
    return opened;
  }
  /** One at a time for each budget. */
  async replay(crash, request) {
    const { budget, out, onProgress = this.#job.onProgress, ...who } = request;
    const settings = fixSettings(this.#options, 1, false);
    const context = { ...this.#job, out, settings, budget, onProgress };
    return rerunCase(context, crash, { ...who, parent: await this.open(crash) });
  }
  async release({ commit }) {
    const opened = this.#opened.get(commit);
    this.#opened.delete(commit);
    const parent = await opened?.catch(() => null);
    if (!parent) return;
    await parent.environment.close();
    await removeFolder(parent.scratch, { isLarge: true });
  }
  async #setUp({ commit, parent }) {
    const job = this.#job;
    const scratch = await mkdtemp(path.join(job.scratch, "parent-"));
    const focus = focusOfFix(await job.repository.patch(parent, commit));
    const repository = await job.repository.asOf(parent, scratch);
    const prepare = testEnvironment(
      { ...job, env: withoutUsersInstalls(job), onProgress: this.#onProgress },
      this.#options,
      { repository, hidden: await this.#foldersWithFixes() }
    );
    const environment = await prepare({
      base: parent,
      focus,
      onOutput: (name, text) => this.#out.write(`set-up/${commit.slice(0, 12)}/${name}.log`, text)
    });
    const problem = problemOfParent(environment, focus);
    return { commit: parent, repository, environment, problem, scratch };
  }
  /** Every parent would repeat a warning about the machine. */
  #onProgress = (event) => {
    if (event.type === "warning") {
      if (this.#warnings.has(event.message)) return;
      this.#warnings.add(event.message);
    }
    this.#job.onProgress(event);
  };
  async #foldersWithFixes() {
    const { env, repository } = this.#job;
    const state = this.#options.stateDir ?? userFolder(env, "state");
    if (state) await mkdir(state, { recursive: true });
    return [this.#out.dir, ...repository.objectFolders, ...state ? [state] : []];
  }
};
function withoutUsersInstalls({ env, repository }) {
  const { VIRTUAL_ENV: venv, ...rest } = env;
  const installs = [repository.root, ...venv ? [path.resolve(venv)] : []];
  const entries = env.PATH?.split(path.delimiter).filter(
    (entry) => !installs.some((folder) => holds(folder, path.resolve(entry)))
  );
  return { ...rest, PATH: entries?.join(path.delimiter) };
}

// packages/bugbot/src/replay/replay-models.ts
var OF_THE_RUN = [
  ...["maxIssues", "maxCost", "maxTokens", "out", "stateDir", "baseBranch"],
  ...["sentryUrl", "sentryOrg", "sentryProject", "environment"]
];
var OF_THE_AGENT = [
  ...["agent", "provider", "model", "modelUrl", "prices", "additionalInstructions"],
  ...["attempts", "challenge", "issueTimeout"]
];
function modelChoices(job, options, given) {
  const choices = given.map((text) => {
    const agent = ["claude", "codex"].find((name) => `${text}:`.startsWith(`${name}:`));
    if (!agent) return { ...options, model: text };
    return { ...withAgent(job, options, agent), model: text.slice(agent.length + 1) || void 0 };
  });
  const named = (choices.length > 0 ? choices : [options]).map((one) => ({
    name: [one.agent !== options.agent || !one.model ? one.agent : "", one.model].filter(Boolean).join(":"),
    options: one
  }));
  const twice = named.find(
    ({ name }, index) => named.findIndex((one) => one.name === name) < index
  );
  if (twice)
    throw new BugbotError("setup", `model names ${twice.name} twice. Name each model once.`);
  return named;
}
function resultSettings(options, { knownFix }) {
  const ignored = knownFix ? [...OF_THE_RUN, ...OF_THE_AGENT] : OF_THE_RUN;
  const values = options;
  const rows = OPTIONS.filter(({ key, jobs }) => jobs.includes("replay") && !ignored.includes(key));
  return Object.fromEntries(rows.map(({ key }) => [key, values[key]]));
}

// packages/bugbot/src/replay/replay.ts
function replay(request) {
  const nothing = { out: null, bugbotVersion: ownVersion(), knownFix: request.knownFix ?? false };
  const empty = { crashes: [], totals: [], passedOver: [], notes: [] };
  return withJob(
    request,
    (job) => findAndReplay(job, request),
    (error) => ({ ...bareReport("replay", error), ...nothing, ...empty })
  );
}
async function findAndReplay(job, request) {
  const { commits = [], knownFix = false, fresh = false } = request;
  if (knownFix && request.models?.length) {
    throw new BugbotError("setup", "known-fix asks no model. Leave out either it or model.");
  }
  const options = job.optionsWith(await workingCopyConfig(job.repository));
  job.secrets.push(...passedSecrets(job, options));
  const charges = [];
  const onUsage = (usage) => {
    charges.push(usage);
    job.onUsage?.(usage);
  };
  const budget = createBudget(options, 1, { ...job, onUsage });
  const choices = knownFix ? [{ name: "known-fix", options, agent: null }] : modelChoices(job, options, request.models ?? []).map((choice) => ({
    ...choice,
    agent: replayAgent(job, choice.options, budget)
  }));
  const hosting = await findHosting(job);
  const { commit: head } = await localBase(job.repository, hosting.remote, options.baseBranch);
  const state = await stateFolder(job, "replay");
  const results = await openResults(job, state);
  const out = await openOut(job);
  const parents = new Parents(job, options, out);
  const hasSentry = Boolean(job.credentials.sentryToken && options.sentryOrg);
  const found = await findCases(
    { ...job, out, settings: fixSettings(options, 0, false) },
    {
      head,
      commits,
      limit: options.maxIssues,
      source: hasSentry ? sentrySource(job, options, hosting, []) : null,
      parents,
      memory: path2.join(state, "commits", ownVersion()),
      fresh
    }
  );
  const models = choices.map(({ name, agent, options: own }) => ({
    name,
    agent,
    settings: resultSettings(own, { knownFix }),
    async tryCase(one, parts) {
      charges.length = 0;
      const result = await parents.replay(one, { ...parts, model: name, budget });
      return { ...result, usage: sumUsage(charges) };
    }
  }));
  return runReplay(
    { ...job, out, budget },
    {
      found,
      models,
      results,
      fresh,
      bugbotVersion: ownVersion(),
      maxCostUsd: options.maxCost,
      release: (one) => parents.release(one)
    }
  );
}
function replayAgent(job, options, budget) {
  try {
    return cliAgent(job, options, budget);
  } catch (cause) {
    if (!(cause instanceof BugbotError)) throw cause;
    const message = `${cause.message} replay --known-fix needs no model.`;
    throw new BugbotError(cause.kind, message, { cause });
  }
}
async function openResults({ secrets }, state) {
  const dir = path2.join(state, "results");
  try {
    await mkdir2(dir, { recursive: true, mode: 448 });
  } catch (cause) {
    const message = `Results cannot be saved in ${dir}. Name a folder that you can write to with state-dir.`;
    throw new BugbotError("setup", message, { cause });
  }
  return OutFolder.open(dir, secrets);
}

export {
  replay
};
