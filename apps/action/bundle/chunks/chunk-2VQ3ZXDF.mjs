import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  stateFolder
} from "./chunk-TSF2J5OE.mjs";
import {
  URL_CURE,
  connectHost,
  findHosting,
  findWebhook,
  hostJob,
  locateHosted,
  operatorConfig,
  postMessage,
  pullReference,
  readOptions,
  takeCredentials,
  temporaryFolder,
  withBareJob,
  workingCopyConfig
} from "./chunk-ONTPJGU5.mjs";
import {
  checkSettings,
  configFileSettings,
  resolveOptions
} from "./chunk-F3JCVSBG.mjs";
import {
  Repository
} from "./chunk-7ID4AMS2.mjs";
import {
  BugbotError,
  OutFolder,
  array,
  bareReport,
  codeOf,
  counted,
  isHostOutage,
  jsonOrUndefined,
  literal,
  messageOf,
  object,
  oneLine,
  safeParse,
  string
} from "./chunk-BE2NIHE6.mjs";

// packages/bugbot/src/job/open-out.ts
import path from "node:path";
async function openOut(job) {
  const { out } = job.optionsWith(null);
  const dir = out ? path.resolve(out) : await temporaryFolder(job.env, "bugbot-out-");
  return OutFolder.open(dir, job.secrets);
}

// packages/bugbot/src/notify/salvage-job.ts
var NEEDED = ["dryRun", "stage", "publish", "stateDir", "host", "appId", "brokerUrl"];
async function salvageJob(bare, request) {
  const repository = await Repository.open({ ...bare, dir: request.repo, orEmpty: true });
  const options = await salvageOptions(request, repository);
  const credentials = salvageCredentials(bare, request);
  return { ...bare, repository, credentials, optionsWith: () => options };
}
async function salvageOptions(request, repository) {
  try {
    const optionsWith = await readOptions(request);
    return await workingCopyConfig(repository).then(optionsWith).catch(() => optionsWith(null));
  } catch {
    const inFile = await operatorConfig(request).then((file) => file ? configFileSettings(file) : []).catch(() => []);
    const given = [
      ...inFile.filter((setting) => succeeds(() => checkSettings([setting], "operator"))).flatMap((setting) => Object.entries(checkSettings([setting], "operator"))),
      ...Object.entries(request.options ?? {}).filter(
        ([key, value]) => value !== void 0 && succeeds(() => resolveOptions({ given: { [key]: value }, env: {} }))
      )
    ].filter(([key]) => NEEDED.includes(key));
    return resolveOptions({ given: Object.fromEntries(given), env: {} });
  }
}
function succeeds(attempt) {
  try {
    attempt();
    return true;
  } catch {
    return false;
  }
}
function salvageCredentials(bare, request) {
  const take = (env, credentials) => takeCredentials({ ...bare, env }, { ...request, credentials });
  const wellFormed = (all, use) => Object.fromEntries(
    Object.entries(all).filter(([name, value]) => succeeds(() => use({ [name]: value })))
  );
  return take(
    wellFormed({ ...bare.env }, (one) => take(one, {})),
    wellFormed({ ...request.credentials }, (one) => take({}, one))
  );
}

// packages/bugbot/src/notify/tell-once.ts
import path3 from "node:path";

// packages/bugbot/src/notify/notices.ts
import { createHash } from "node:crypto";

// packages/bugbot/src/notify/chat-text.ts
var SIMILAR = { "<": "\u2039", ">": "\u203A", "&": "\uFF06", "`": "'" };
var JOINTS = /(?<=[@~#:])(?=\S)|(?<=[.。．｡])(?=[\p{L}\p{N}_-])|(?<=\])(?=\()/gu;
var ZERO_WIDTH_SPACE = "\u200B";
function chatCode(text, max) {
  const line = oneLine(text, max).replace(/[<>&`]/g, (found) => SIMILAR[found] ?? "").replace(JOINTS, ZERO_WIDTH_SPACE);
  return line && `\`${line}\``;
}
function chatLink(label, url) {
  const shown = label.replace(/[^\w #!-]/g, "");
  if (!url || !URL.canParse(url)) return shown;
  const { protocol, origin, pathname } = new URL(url);
  if (!/^https?:$/.test(protocol) || /[^\w.:/-]/.test(origin)) return shown;
  const path4 = pathname.replace(/[^\w./%-]/g, (found) => `%${Buffer.from(found).toString("hex")}`);
  return `<${origin}${path4}|${shown}>`;
}

// packages/bugbot/src/notify/notices.ts
var ISSUES_SHOWN = 5;
var MAX_TITLE = 120;
var MAX_ERROR = 400;
var BROKEN = "broken";
var CAUSE = "cause";
function noticesOf({ pullRequests = [], recurrences = [], setUp }, context, told) {
  const where = chatCode(context.repository, MAX_TITLE);
  const link = (label, url) => chatLink(label, url && context.isOwnUrl(url) ? url : null);
  const pullLink = (pull) => link(pullReference(pull), pull.url);
  const issueLink = ({ shortId, url }) => link(shortId, url);
  const opened = pullRequests.map(({ issues, ...pull }) => {
    const lines = issues.slice(0, ISSUES_SHOWN).map(({ isFix, title, ...issue }) => {
      const verb = isFix ? "Fixes" : "Defers";
      return `${verb} ${issueLink(issue)} ${chatCode(title, MAX_TITLE)}`.trim();
    });
    const more = issues.length - lines.length;
    if (more > 0) lines.push(`And ${counted(more, "more issue")}.`);
    const text = [`bugbot opened ${pullLink(pull)} in ${where}.`, ...lines].join("\n");
    return { key: `pull ${pull.number}`, text };
  });
  const recurred = recurrences.map(({ pullRequest, ...issue }) => ({
    key: `recurred ${pullRequest.number} ${issue.shortId}`,
    text: `${issueLink(issue)} came back in ${where}, in a release that has its fix from ${pullLink(pullRequest)}.`
  }));
  const { broken, mended } = setUpChange(setUp, context, told);
  const all = new Map([...recurred, ...opened, ...broken].map((one) => [one.key, one]));
  return { notices: [...all.values()].filter(({ key }) => !told.includes(key)), mended };
}
function setUpChange(setUp, { repository, earlyStages }, told) {
  if (!setUp) return { broken: [], mended: [] };
  const { job, error, hadWork, isAskedFor } = setUp;
  const scope = `${job}/${earlyStages.join("+")}`;
  const keys = told.map((key2) => key2.split(" "));
  const known = keys.filter(([kind]) => kind === BROKEN);
  if (!error) {
    const tried = known.filter(
      ([, of = "", when]) => of.startsWith(scope) && (hadWork || when === "idle")
    );
    const left = known.filter((parts) => !tried.includes(parts)).map((parts) => parts.at(-1));
    const gone = keys.filter(([kind, cause2]) => kind === CAUSE && !left.includes(cause2));
    return { broken: [], mended: [...tried, ...gone].map((parts) => parts.join(" ")) };
  }
  const isBroken = error.kind === "access" || error.kind === "setup" && !isAskedFor;
  if (!isBroken) return { broken: [], mended: [] };
  const cause = causeOf(error.message);
  const key = [BROKEN, scope, hadWork ? "working" : "idle", cause].join(" ");
  const text = `bugbot ${job} cannot work in ${chatCode(repository, MAX_TITLE)} until its set-up is mended.
${chatCode(error.message, MAX_ERROR)}`;
  return {
    broken: [
      { key, text: null },
      { key: `${CAUSE} ${cause}`, text }
    ],
    mended: []
  };
}
function causeOf(message) {
  const [sentence = ""] = message.split(/\.\s|\n/, 1);
  const words = sentence.split(/\s+/).filter((word) => !/[\d/\\]/.test(word));
  return createHash("sha256").update(words.join(" ")).digest("hex").slice(0, 12);
}

// packages/bugbot/src/notify/disk-ledger.ts
import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import path2 from "node:path";
function diskLedger(folder) {
  const fileOf = (key) => path2.join(folder, encodeURIComponent(key));
  return {
    async read() {
      const names = await readdir(folder).catch((error) => {
        if (codeOf(error) !== "ENOENT") throw error;
        return [];
      });
      return names.map(decodeURIComponent);
    },
    async change({ add, remove }) {
      for (const key of remove) await rm(fileOf(key), { force: true });
      const added = [];
      for (const key of add) {
        await mkdir(folder, { recursive: true });
        try {
          await writeFile(fileOf(key), "", { flag: "wx" });
          added.push(key);
        } catch (error) {
          if (codeOf(error) !== "EEXIST") throw error;
        }
      }
      return added;
    }
  };
}

// packages/bugbot/src/notify/host-ledger.ts
import { randomUUID } from "node:crypto";
var REF = "refs/bugbot/notified";
var MAX_KEYS = 2e3;
var TRIES = 5;
var RecordSchema = object({ version: literal(1), told: array(string()) });
function hostLedger({ repository, now }, reader, writer) {
  async function read() {
    const commit = await repository.readRecord(reader.remote(), REF);
    if (!commit) return { from: null, told: [] };
    const record = safeParse(RecordSchema, jsonOrUndefined(commit.message));
    if (record.success) return { from: commit.id, told: record.output.told };
    throw new BugbotError(
      "provider",
      `${REF} is not in a form that this bugbot knows. Upgrade it, or run \`git push origin :${REF}\`.`
    );
  }
  return {
    read: async () => (await read()).told,
    async change({ add, remove }) {
      for (let tries = 0; tries < TRIES; tries++) {
        const { from, told } = await read();
        const kept = told.filter((key) => !remove.includes(key));
        const added = add.filter((key) => !kept.includes(key));
        if (added.length === 0 && kept.length === told.length) return [];
        const record = { version: 1, id: randomUUID(), told: [...kept, ...added].slice(-MAX_KEYS) };
        const host = await writer();
        const commit = { message: JSON.stringify(record), author: host.commitAuthor, date: now() };
        if (await repository.writeRecord(host.remote(), { ref: REF, from }, commit)) return added;
      }
      throw new BugbotError("provider", `Other runs kept changing ${REF}.`, { isOutage: true });
    }
  };
}

// packages/bugbot/src/notify/open-ledger.ts
var CI_VARIABLES = ["CI", "GITHUB_ACTIONS", "GITLAB_CI"];
async function openLedger(job, checkout, mayPush) {
  const { stateDir, publish } = job.optionsWith(null);
  const isDiskKept = Boolean(stateDir) || !CI_VARIABLES.some((name) => job.env[name]);
  const disk = await stateFolder(job, "notified", checkout).then(diskLedger, () => null);
  let refusal = "This run has no host, or no token for it.";
  let host = null;
  let onHost = [];
  try {
    const found = publish === "branch" ? null : await findHostLedger(job, mayPush);
    onHost = await found?.read() ?? [];
    host = found;
  } catch (error) {
    if (!(error instanceof BugbotError) || !["access", "setup"].includes(error.kind)) throw error;
    refusal = error;
  }
  return {
    read: async () => [...onHost, ...await disk?.read() ?? []],
    async change({ add, remove }) {
      await disk?.change({ add: [], remove });
      try {
        if (host) {
          const added = await host.change({ add, remove });
          onHost.push(...added);
          return added;
        }
      } catch (error) {
        const isPassing = job.signal.aborted || isHostOutage(error);
        if (isPassing || remove.some((key) => onHost.includes(key))) throw error;
        refusal = error;
      }
      if (add.length === 0) return [];
      if (disk && isDiskKept) return disk.change({ add, remove: [] });
      throw new BugbotError(
        "setup",
        `There is nowhere to record a message, so each run would repeat it. Give a token that may push, or a state-dir that is kept between runs. ${messageOf(refusal)}`
      );
    }
  };
}
async function findHostLedger(job, mayPush) {
  const hosting = await findHosting(job);
  if (!hosting.remote?.token) return null;
  const reader = connectHost(job, hosting);
  return hostLedger(
    job,
    reader,
    async () => mayPush ? reader.asWriter(hostJob(job), "fix") : reader
  );
}

// packages/bugbot/src/notify/tell-once.ts
async function tellOnce(job, url, news, repo) {
  const { root } = job.repository;
  const checkout = root.startsWith(job.scratch) ? path3.resolve(repo) : root;
  const context = await noticeContext(job, checkout);
  const mayPush = Boolean(news.mayPush) && context.earlyStages.length === 0;
  const ledger = await openLedger(job, checkout, mayPush);
  const { notices, mended } = noticesOf(news, context, await ledger.read());
  if (notices.length + mended.length === 0) return;
  const claimed = await ledger.change({ add: notices.map(({ key }) => key), remove: mended });
  const own = notices.filter(({ key }) => claimed.includes(key));
  for (const [index, { text }] of own.entries()) {
    const failure = text === null ? null : await postMessage(url, text);
    if (!failure) continue;
    const { cause, mayHaveArrived } = failure;
    const unsent = own.slice(mayHaveArrived ? index + 1 : index);
    await ledger.change({ add: [], remove: unsent.map(({ key }) => key) }).catch((error) => {
      const message = `The webhook of notify-url ${cause}, and the record could not be put back, so no run tries again. ${messageOf(error)}`;
      throw new BugbotError("provider", message, { cause: error });
    });
    const next = mayHaveArrived ? "The message may have arrived, so it is not sent again." : "Check that it still exists. The next run tries again.";
    throw new BugbotError("provider", `The webhook of notify-url ${cause}. ${next}`);
  }
}
async function noticeContext(job, checkout) {
  const { stage, sentryUrl } = job.optionsWith(null);
  const hosted = await locateHosted(job).catch(() => null);
  const [sentry, host] = [sentryUrl, hosted?.cloneUrl].map(hostOf);
  return {
    repository: hosted?.path ?? path3.basename(checkout, ".git"),
    earlyStages: stage.includes("publish") ? [] : stage,
    isOwnUrl(url) {
      const at = hostOf(url);
      const isSentry = at === sentry || [at, sentry].every((one) => one?.match(/(^|\.)sentry\.io$/));
      return at !== null && (at === host || isSentry);
    }
  };
}
function hostOf(url) {
  return url && URL.canParse(url) ? new URL(url).host : null;
}

// packages/bugbot/src/notify/notify.ts
async function notify(request, gather) {
  const { webhook } = await findWebhook(request);
  if (!webhook) return;
  const warn = (why) => request.onProgress?.({ type: "warning", message: `The chat was not notified. ${why}` });
  if ("problem" in webhook) {
    warn(`${webhook.problem} ${URL_CURE}`);
    return;
  }
  const { url } = webhook;
  const work = async (bare) => {
    const news = await gather();
    const job = await salvageJob(bare, request);
    if (!news.dryRun && !job.optionsWith(null).dryRun) await tellOnce(job, url, news, request.repo);
    return bareReport("notify", null);
  };
  const { error } = await withBareJob(request, work, (failure) => bareReport("notify", failure));
  if (error && error.kind !== "interrupted") warn(error.message);
}

export {
  openOut,
  notify
};
