import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import "./chunk-LKRIBDRT.mjs";
import {
  hostKindOf,
  inWords,
  providerFor,
  resolveJobOptions,
  withJob,
  workingCopyConfig
} from "./chunk-ONTPJGU5.mjs";
import {
  HOSTS,
  OPTIONS,
  REPOSITORY_CONFIG,
  resolveOptions
} from "./chunk-F3JCVSBG.mjs";
import "./chunk-VT2XAFR4.mjs";
import {
  pipelineSetUp,
  workflowSetUp
} from "./chunk-3X6TZRJY.mjs";
import "./chunk-7QBMJTXR.mjs";
import {
  require_dist
} from "./chunk-7ID4AMS2.mjs";
import "./chunk-BA6KPYKQ.mjs";
import "./chunk-S6ZZ5GZQ.mjs";
import "./chunk-QPZZYZXY.mjs";
import "./chunk-B7EJGICR.mjs";
import {
  BugbotError,
  bareReport,
  codeOf,
  messageOf,
  oneLine
} from "./chunk-BE2NIHE6.mjs";
import {
  decodeText
} from "./chunk-QH6HPN5H.mjs";
import {
  __toESM
} from "./chunk-DJN5XJEQ.mjs";

// packages/bugbot/src/init/write-set-up.ts
var import_yaml = __toESM(require_dist(), 1);

// packages/bugbot/src/embedded.generated.ts
var embedded = {
  "config.schema.json": `{
  "$schema": "http://json-schema.org/draft-07/schema#",
  "title": ".bugbot/config.yml",
  "type": ["object", "null"],
  "additionalProperties": false,
  "properties": {
    "model": {
      "description": "The model. Default: the agent's own.",
      "type": "string"
    },
    "sentry-org": {
      "description": "The Sentry organization.",
      "type": "string"
    },
    "sentry-project": {
      "description": "The Sentry projects.",
      "anyOf": [
        {
          "type": "array",
          "items": {
            "type": "string"
          }
        },
        {
          "type": ["string", "number"]
        }
      ]
    },
    "sentry-query": {
      "description": "Narrows the issues, in Sentry's search syntax. Default: unresolved errors.",
      "type": "string"
    },
    "period": {
      "description": "Takes the issues seen in this period, most frequent first. Default: 24h.",
      "type": "string",
      "pattern": "^([1-9]\\\\d{0,5}) ?([smhdw])$"
    },
    "environment": {
      "description": "The Sentry environments. Default: all.",
      "anyOf": [
        {
          "type": "array",
          "items": {
            "type": "string"
          }
        },
        {
          "type": ["string", "number"]
        }
      ]
    },
    "max-issues": {
      "description": "How many issues a run works on, or past crashes it replays. Default: 5.",
      "type": "integer",
      "minimum": 1,
      "maximum": 500
    },
    "max-open-prs": {
      "description": "No new issue is taken while this many of bugbot's pull requests are open. Named issues are. Default: 5.",
      "type": "integer",
      "minimum": 1,
      "maximum": 500
    },
    "additional-instructions": {
      "description": "Added to every prompt. Outranks style defaults, never the checks.",
      "type": "string"
    },
    "base-branch": {
      "description": "The branch to fix, scan or replay, or for review --local the one to compare with. Default: the remote's default branch; HEAD for a scan, a replay, a local branch or with no remote.",
      "type": "string"
    },
    "publish": {
      "description": "pr: one pull request for the run. pr-per-fix: one for each fix or note. branch: a local branch only. Default: pr; branch with --event.",
      "enum": ["pr", "pr-per-fix", "branch"]
    },
    "labels": {
      "description": "Labels for the pull request.",
      "anyOf": [
        {
          "type": "array",
          "items": {
            "type": "string"
          }
        },
        {
          "type": ["string", "number"]
        }
      ]
    },
    "reviewers": {
      "description": "People, or teams as org/team, who are asked to review the pull request.",
      "anyOf": [
        {
          "type": "array",
          "items": {
            "type": "string"
          }
        },
        {
          "type": ["string", "number"]
        }
      ]
    },
    "revisit-after": {
      "description": "How long a declined or deferred issue is left alone. Default: 30d.",
      "type": "string",
      "pattern": "^([1-9]\\\\d{0,5}) ?([smhdw])$"
    },
    "dry-run": {
      "description": "No branch, push or comment. The report and patches are kept in out. Default: false.",
      "type": "boolean"
    },
    "concurrency": {
      "description": "Agents at once. Default: 4; 1 with forward-ports, since agents would share a database, and for a local model.",
      "type": "integer",
      "minimum": 1,
      "maximum": 64
    },
    "attempts": {
      "description": "Tries for each group of issues. Default: 3.",
      "type": "integer",
      "minimum": 1,
      "maximum": 10
    },
    "issue-timeout": {
      "description": "The agent's time for a group of issues, over all attempts; or for a group of files. Default: 20m.",
      "type": "string",
      "pattern": "^([1-9]\\\\d{0,5}) ?([smhdw])$"
    },
    "test-timeout": {
      "description": "The time for one test command. Default: 30m.",
      "type": "string",
      "pattern": "^([1-9]\\\\d{0,5}) ?([smhdw])$"
    },
    "max-cost": {
      "description": "What the run may spend on the model, in US dollars. Default: 25.",
      "type": "number",
      "exclusiveMinimum": 0
    },
    "max-tokens": {
      "description": "The tokens that the run may use. This also bounds a free model. Default: 50000000.",
      "type": "integer",
      "minimum": 1,
      "maximum": 1000000000000
    },
    "context-size": {
      "description": "The model's context, in tokens. A scan's requests, and all that openai-compatible reads, fit in it. Default: 32768.",
      "type": "integer",
      "minimum": 4096,
      "maximum": 10000000
    },
    "event-detail": {
      "description": "shapes: words and values that may be private, as their shapes. values: the agent gets them, redacted; no more is published. Default: shapes.",
      "enum": ["shapes", "values"]
    },
    "min-evidence": {
      "description": "A fix with weaker evidence is deferred. Only with untested given does a run go on where the tests cannot run. Default: untested, if the suite runs or there is none.",
      "enum": ["untested", "tested", "reproduced"]
    },
    "challenge": {
      "description": "A second, read-only model call tries to refute each fix or finding. Default: true.",
      "type": "boolean"
    },
    "setup-command": {
      "description": "Gets the dependencies. It runs once, on the base commit, with the network. Default: detected.",
      "type": "string"
    },
    "build-command": {
      "description": "Builds what the tests need. It runs after each patch, offline. Default: detected.",
      "type": "string"
    },
    "test-command": {
      "description": "Runs all tests. Default: detected.",
      "type": "string"
    },
    "test-file-command": {
      "description": "Runs some tests, for a runner that bugbot does not know. {files} stands for their paths, {names} for their names; {names:,} joins them with commas.",
      "type": "string"
    },
    "test-report": {
      "description": "The JUnit XML that test-command and test-file-command write.",
      "type": "string"
    },
    "test-env": {
      "description": "Variables for set-up, the build and the tests, as NAME=value. For secrets, use pass-env.",
      "anyOf": [
        {
          "type": "array",
          "items": {
            "type": "string"
          }
        },
        {
          "type": ["string", "number"]
        }
      ]
    },
    "check-commands": {
      "description": "The project's type check, linter and format check. A patch may add no fault to what they report. \`true\` runs none. Default: detected.",
      "anyOf": [
        {
          "type": "array",
          "items": {
            "type": "string"
          }
        },
        {
          "type": ["string", "number"]
        }
      ]
    },
    "protected-paths": {
      "description": "Paths that a patch may not touch, added to the built-in list. !glob lifts one.",
      "anyOf": [
        {
          "type": "array",
          "items": {
            "type": "string"
          }
        },
        {
          "type": ["string", "number"]
        }
      ]
    },
    "max-changed-files": {
      "description": "The files that one patch may change. Default: 30.",
      "type": "integer",
      "minimum": 1,
      "maximum": 5000
    },
    "max-changed-lines": {
      "description": "The lines that one patch may add and remove. Default: 1000.",
      "type": "integer",
      "minimum": 1,
      "maximum": 20000
    },
    "fix": {
      "description": "Gives confirmed findings to the fix job. Each becomes a pull request only with a test that is red, then green. Default: false.",
      "type": "boolean"
    },
    "path-filters": {
      "description": "The files to read. !glob leaves some out. Generated, vendored and lock files are left out unless named. Default: all.",
      "anyOf": [
        {
          "type": "array",
          "items": {
            "type": "string"
          }
        },
        {
          "type": ["string", "number"]
        }
      ]
    },
    "fail-on": {
      "description": "A finding this grave, or a file that could not be read, fails the check and the run. Default: nothing blocks.",
      "enum": ["blocker", "warning", "nit"]
    },
    "strategy": {
      "description": "exhaustive: a changed file is read whole. adaptive: its changed lines, with 20 around them. Default: exhaustive.",
      "enum": ["exhaustive", "adaptive"]
    },
    "time-budget": {
      "description": "After this long, a scan starts no new cluster. The rest waits for the next scan. Default: no limit.",
      "type": "string",
      "pattern": "^([1-9]\\\\d{0,5}) ?([smhdw])$"
    },
    "model-planning": {
      "description": "The model regroups the files of a scan. With adaptive, it may defer unchanged ones. Default: false.",
      "type": "boolean"
    },
    "always-plan": {
      "description": "Files that the planning model is always shown, such as a page on the architecture.",
      "anyOf": [
        {
          "type": "array",
          "items": {
            "type": "string"
          }
        },
        {
          "type": ["string", "number"]
        }
      ]
    },
    "keep-reports": {
      "description": "How many days a report stays in state-dir. -1 keeps it for ever. Default: 31.",
      "type": "integer",
      "minimum": -1,
      "maximum": 99999
    },
    "mail-severity": {
      "description": "A new finding this grave is mailed. Default: warning.",
      "enum": ["blocker", "warning", "nit"]
    },
    "trigger-phrase": {
      "description": "In a maintainer's comment, it starts a review. Default: /bugbot review, or @boxlite review.",
      "type": "string"
    }
  }
}
`,
  "config.yml": "# yaml-language-server: $schema=./config.schema.json\n# bugbot's options; `bugbot fix --help` lists them. Those that decide where a secret goes or what\n# the sandbox lets through belong in the workflow.\n\n# max-issues: 5\n# max-cost: 25 # US dollars for a run\n# min-evidence: reproduced # defers a fix that no test proves\n# test-command: make test # where bugbot detects the wrong one\n"
};

// packages/bugbot/src/init/choose-options.ts
var SENTRY_OPTIONS = [
  {
    key: "sentryOrg",
    setting: "org",
    variable: "SENTRY_ORG",
    question: "Sentry organization (its slug)"
  },
  {
    key: "sentryProject",
    setting: "project",
    variable: "SENTRY_PROJECT",
    question: "Sentry projects (slugs, with commas)"
  },
  { key: "sentryUrl", setting: "url", variable: "SENTRY_URL", question: null }
];
async function chooseOptions({ given, env, kept, found, ask }, notes) {
  const chosen = { ...given };
  for (const { key, setting, variable, question } of SENTRY_OPTIONS) {
    if (chosen[key] || kept[key]?.length) continue;
    const inEnvironment = env[variable]?.trim();
    const source = inEnvironment ? { value: inEnvironment, file: variable } : found[setting];
    if (source) {
      const note = `The Sentry ${setting} is ${withoutLogin(source.value)}, from ${source.file}.`;
      notes.push(oneLine(note, 500));
    }
    chosen[key] = source?.value ?? (question && (await ask?.(question))?.trim()) ?? void 0;
  }
  const { provider } = resolveJobOptions({ given, env });
  if (provider && !given.provider) {
    chosen.provider = provider;
    notes.push(`The model provider is ${provider}, from this machine's variables.`);
  }
  const options = resolveOptions({ given: chosen, env: {} });
  const resolved = new Map(Object.entries(options));
  const written = OPTIONS.filter(({ key }) => (chosen[key] ?? "") !== "").map(
    ({ key, name, operatorOnly }) => {
      const text = [chosen[key]].flat().map(String).join(", ");
      return {
        name,
        operatorOnly,
        value: resolved.get(key),
        text: name.endsWith("-url") ? withoutLogin(text) : text
      };
    }
  );
  return { options, written };
}
function withoutLogin(url) {
  return url.replace(/\/\/[^/]*@/, "//");
}

// packages/bugbot/src/init/model-needs.ts
function modelNeeds(options) {
  const { name, credentials, keyless, urlVariable, credentialAdvice } = providerFor(options);
  const secret = credentials.find(({ type }) => type === "api-key")?.variables[0];
  const inputs = secret ? { "credentials-token": { secret } } : {};
  if (!keyless) return { inputs, secrets: secret ? [secret] : [], steps: [] };
  const step = keyless === "unsigned" ? `Run the jobs on a machine that reaches the model's server${options.modelUrl ? "" : `, and set model-url or ${urlVariable} there`}.` : `Give each job the settings and the credential of the provider ${name}, as "Providers" in bugbot's docs/models.md shows. ${credentialAdvice}`;
  return { inputs, secrets: [], steps: [step] };
}

// packages/bugbot/src/init/sentry-settings.ts
import path from "node:path";
var PROPERTIES = /(^|\/)(\.sentryclirc|sentry\.properties)$/;
var BUILD_FILE = /(^|\/)((vite|webpack|rollup|esbuild|next|nuxt|astro|svelte|vue|remix)\.[\w.]*[jt]s|build\.gradle(\.kts)?)$/;
var NOT_THE_PRODUCT = /(^|\/)(node_modules|vendor|examples?|fixtures?|tests?)\//;
var MAX_FILES = 200;
var SLUG = /^\w[\w.-]{0,99}$/;
var SERVER = /^https?:\/\/[\w.:-]+(\/[\w./~-]*)?$/;
var SETTINGS = [
  { key: "org", names: "org", shape: SLUG },
  { key: "project", names: "project|projectName", shape: SLUG },
  { key: "url", names: "url|sentryUrl", shape: SERVER }
];
async function findSentrySettings(copy, paths) {
  const depth = (file) => file.split(path.posix.sep).length;
  const files = paths.filter(
    (file) => (PROPERTIES.test(file) || BUILD_FILE.test(file)) && !NOT_THE_PRODUCT.test(file)
  ).sort((a, b) => depth(a) - depth(b));
  const found = {};
  for (const file of files.slice(0, MAX_FILES)) {
    const text = await copy.read(file) ?? "";
    for (const { key, names, shape } of SETTINGS) {
      const value = PROPERTIES.test(file) ? property(text, names) : pluginOption(text, names);
      if (value && shape.test(value)) found[key] ??= { value, file };
    }
  }
  return found;
}
function property(text, names) {
  const line = new RegExp(`^[ \\t]*(?:defaults\\.)?(?:${names})[ \\t]*[=:](.*)$`, "m");
  return line.exec(text)?.[1]?.replace(/[\\"']/g, "").trim();
}
function pluginOption(text, names) {
  const option = new RegExp(
    `\\b(?:${names})["']?\\s*(?:[:=]|\\.set\\()\\s*(?:[\\w.]+\\s*(?:\\|\\||\\?\\?)\\s*)?["'\`]([^"'\`\\n]*)`
  );
  return option.exec(sentryBlocks(text.replace(/^[ \t]*\/\/.*/gm, "")))?.[1];
}
function sentryBlocks(text) {
  let depth = 0;
  let start = 0;
  let blocks = "";
  for (const match of text.matchAll(/(sentry\w{0,40}[\s:=]{0,9})?[({]|[)}]/gi)) {
    if (depth === 0 && !match[1]) continue;
    if (depth === 0) start = match.index;
    depth += /[({]$/.test(match[0]) ? 1 : -1;
    if (depth === 0) blocks += `${text.slice(start, match.index)}
`;
  }
  return blocks;
}

// packages/bugbot/src/init/schema-text.ts
var PRETTIER_CONFIG = /^(\.prettierrc(\.\w+)?|prettier\.config\.\w+|package\.json)$/;
var SECTION_FOR_JSON = /^(\*+|.*\*\.(json|\{([^}]*,)?json(,[^}]*)?\}))\]/;
async function schemaText(copy) {
  const indent = await indentOf(copy);
  return embedded["config.schema.json"].replace(
    /^(?: {2})+/gm,
    (old) => indent.repeat(old.length / 2)
  );
}
async function indentOf(copy) {
  const files = (await copy.list(".")).filter((file) => PRETTIER_CONFIG.test(file));
  const texts = await Promise.all(files.map((file) => copy.read(file)));
  const prettier = texts.map((text) => text?.replace(/overrides["']?:\s*\[[^]*/, "")).join("\n");
  const [, ...sections] = (await copy.read(".editorconfig") ?? "").split(/^\[/m);
  const editor = sections.filter((section) => SECTION_FOR_JSON.test(section)).reverse().join("\n");
  const setting = (text, name) => new RegExp(`\\b${name}["']? *[:=] *(\\w+)`).exec(text)?.[1];
  const style = setting(prettier, "useTabs") ?? setting(editor, "indent_style");
  const width = setting(prettier, "tabWidth") ?? setting(editor, "indent_size") ?? "";
  if (style === "true" || style === "tab") return "	";
  return " ".repeat(/^[1-8]$/.test(width) ? Number(width) : 2);
}

// packages/bugbot/src/init/test-set-up.ts
async function findTestSetUp({ syntax }, copy, paths, notes) {
  const files = [...new Set(paths)].sort();
  const read = syntax === "workflow" ? workflowSetUp : pipelineSetUp;
  const setUp = await read({ files, read: (file) => copy.read(file) });
  for (const file of setUp.unreadable)
    notes.push(`${oneLine(file)} cannot be read as YAML, so nothing was taken from it.`);
  if (setUp.source) notes.push(`The tests' set-up follows ${oneLine(setUp.source)}.`);
  if (setUp.leftOut.length > 0) {
    const names = oneLine(setUp.leftOut.join(", "), 500);
    notes.push(
      `Left out, as they need a secret or that workflow, or would steer bugbot: ${names}.`
    );
  }
  if (setUp.hasContainer) {
    notes.push("That job runs in a container and bugbot does not: reach services at localhost.");
  }
  return setUp;
}

// packages/bugbot/src/init/working-copy.ts
import { lstat, mkdir, readdir, readFile, realpath, stat, writeFile } from "node:fs/promises";
import path2 from "node:path";
var MAX_BYTES = 1024 * 1024;
var WorkingCopy = class _WorkingCopy {
  constructor(root) {
    this.root = root;
  }
  root;
  static async open(root) {
    return new _WorkingCopy(await realpath(root));
  }
  /** Null for what is missing, unreadable, outside, or over 1 MB. */
  async read(file) {
    const real = await this.#inside(file);
    const stats = real ? await stat(real) : null;
    if (!real || !stats?.isFile() || stats.size > MAX_BYTES) return null;
    const bytes = await readFile(real).catch(() => null);
    return bytes && decodeText(bytes).replaceAll("\r\n", "\n");
  }
  async list(folder) {
    const real = await this.#inside(folder);
    const names = real ? await readdir(real).catch(() => []) : [];
    return names.sort().map((name) => path2.posix.join(folder, name));
  }
  /** A link counts, even one that leads nowhere. */
  async has(file) {
    return await lstat(path2.join(this.root, file)).catch(() => null) !== null;
  }
  async checkFolderOf(file) {
    const folder = path2.posix.dirname(file);
    if (folder === ".") return;
    await this.checkFolderOf(folder);
    if (!await this.has(folder)) return;
    const real = await this.#inside(folder);
    if (real && (await stat(real)).isDirectory()) return;
    throw new BugbotError(
      "setup",
      `${folder} is a file, or a link that leaves the repository. Make it a folder, then run init again.`
    );
  }
  /** False where the file is there already. */
  async create(file, text) {
    const target = path2.join(this.root, file);
    try {
      await mkdir(path2.dirname(target), { recursive: true });
      await writeFile(target, text, { flag: "wx" });
      return true;
    } catch (cause) {
      if (codeOf(cause) === "EEXIST") return false;
      const message = `${file} cannot be written (${messageOf(cause)}). Check its folder's permissions.`;
      throw new BugbotError("setup", message, { cause });
    }
  }
  async #inside(file) {
    const real = await realpath(path2.join(this.root, file)).catch(() => null);
    return real && (real + path2.sep).startsWith(this.root + path2.sep) ? real : null;
  }
};

// packages/bugbot/src/init/write-set-up.ts
var NOTIFY_STEP = "To hear of pull requests in Slack or Mattermost, add an incoming webhook as the secret BUGBOT_NOTIFY_URL.";
var SCHEMA = ".bugbot/config.schema.json";
var PRETTIER_IGNORE = "# prettier-ignore\n";
function writeSetUp(request, jobs) {
  const nothing = { files: [], notes: [], secrets: [], variables: [], nextSteps: [] };
  return withJob(
    request,
    async (job) => ({
      ...bareReport("init", null),
      ...nothing,
      ...await runInit(job, request, jobs)
    }),
    (error) => ({ ...bareReport("init", error), ...nothing })
  );
}
async function runInit({ repository, env, signal, optionsWith }, request, jobs) {
  const { action, options: given = {} } = request;
  const { ci } = await hostKindOf({ env, repository, optionsWith });
  if (action !== void 0) ci.checkAction(action);
  const copy = await WorkingCopy.open(repository.root);
  const workflows = workflowsNamed(jobs, request.jobs).map((one) => ({
    ...one,
    file: ci.fileFor(one.name)
  }));
  const fixes = workflows.some(({ fixesCrashes }) => fixesCrashes);
  const workflowPaths = workflows.map(({ file }) => file.path);
  const missing = /* @__PURE__ */ new Set();
  for (const path3 of [REPOSITORY_CONFIG, ...workflowPaths]) {
    await copy.checkFolderOf(path3);
    if (!await copy.has(path3)) missing.add(path3);
  }
  const repositoryFile = await workingCopyConfig(repository);
  if (repositoryFile) missing.delete(REPOSITORY_CONFIG);
  const isNewConfig = missing.has(REPOSITORY_CONFIG);
  const isNewWorkflow = workflowPaths.some((path3) => missing.has(path3));
  const notes = [];
  for (const { hostName, ci: other } of HOSTS) {
    if (other === ci || !other.entry || !await copy.has(other.entry.path)) continue;
    notes.push(
      `There is a ${other.entry.path}, but the repository was not found on ${hostName}. If it is there, delete the new workflows and run init with --host ${hostName.toLowerCase()}.`
    );
  }
  const configured = resolveOptions({ given: {}, env: {}, repositoryFile });
  const { sentryOrg, sentryProject } = configured;
  const paths = [...await copy.list("."), ...await repository.files(await repository.head())];
  const found = await findSentrySettings(copy, paths);
  const kept = { sentryOrg, sentryProject };
  const ask = fixes && missing.size > 0 ? request.ask : void 0;
  const chosen = await chooseOptions({ given: { ...given }, env, kept, found, ask }, notes);
  const withCi = [...paths, ...await copy.list(ci.folder)];
  const setUp = await findTestSetUp(ci, copy, withCi, fixes && isNewWorkflow ? notes : []);
  const inConfig = chosen.written.filter(({ operatorOnly }) => isNewConfig && !operatorOnly);
  const inWorkflow = chosen.written.filter((option) => !inConfig.includes(option));
  const unknown = SENTRY_OPTIONS.filter(
    ({ key, question }) => fixes && question && !chosen.options[key]?.length && !kept[key]?.length
  );
  const model = modelNeeds(chosen.options);
  const common = {
    ...model.inputs,
    ...Object.fromEntries(
      inWorkflow.map(({ name, text, value }) => [name, typeof value === "boolean" ? value : text])
    )
  };
  const forFix = {
    ...common,
    ...Object.fromEntries(
      unknown.map(({ setting, variable }) => [`sentry-${setting}`, { variable }])
    ),
    ...Object.fromEntries(sandboxInputs(chosen.options, setUp))
  };
  const triggerPhrase = chosen.options.triggerPhrase ?? configured.triggerPhrase;
  const { pipeline } = setUp;
  const entries = isNewWorkflow && ci.entry && !await copy.has(ci.entry.path) ? [ci.entry] : [];
  const texts = new Map([
    [repositoryFile?.name ?? REPOSITORY_CONFIG, configText(inConfig)],
    [SCHEMA, await schemaText(copy)],
    ...workflows.map(({ file, fixesCrashes }) => {
      const parts = fixesCrashes ? { inputs: forFix, setUp } : { inputs: common };
      const text = file.text({ ...parts, action, pipeline, triggerPhrase });
      return [file.path, PRETTIER_IGNORE + text];
    }),
    ...entries.map(({ path: path3, text }) => [path3, PRETTIER_IGNORE + text])
  ]);
  signal.throwIfAborted();
  const files = [];
  for (const [path3, text] of texts) {
    files.push({ path: path3, outcome: await copy.create(path3, text) ? "written" : "kept" });
  }
  if (!isNewWorkflow) {
    const nextSteps2 = ["To have a kept file written anew, delete it and run bugbot init again."];
    return { files, notes: isNewConfig ? notes : [], nextSteps: nextSteps2 };
  }
  const needs = {
    secrets: [...fixes ? ["SENTRY_AUTH_TOKEN"] : [], ...model.secrets],
    variables: unknown.map(({ variable }) => variable)
  };
  const nextSteps = [
    ...ci.stepsLeft({
      ...needs,
      action,
      opensPullRequests: fixes,
      jobs: workflows.map(({ name }) => name),
      hadEntry: entries.length === 0,
      pipeline
    }),
    ...model.steps,
    ...fixes ? [NOTIFY_STEP] : [],
    "Run bugbot doctor, then commit and push the files."
  ];
  return { files, notes, ...needs, nextSteps };
}
function workflowsNamed(jobs, names) {
  const known = new Map(
    jobs.flatMap(({ name, workflow }) => workflow ? [[name, { name, ...workflow }]] : [])
  );
  const usual = jobs.flatMap(({ name, workflow }) => workflow?.fixesCrashes ? name : []);
  const wanted = new Set(names ?? usual);
  const workflows = [...wanted].flatMap((name) => known.get(name) ?? []);
  if (workflows.length > 0 && workflows.length === wanted.size) return workflows;
  const choices = inWords([...known.keys()], "and");
  throw new BugbotError("setup", `jobs must be one or more of ${choices}.`);
}
function sandboxInputs(given, setUp) {
  const lists = {
    "forward-ports": [...given.forwardPorts.map(String), ...setUp.ports],
    "pass-env": [...given.passEnv, ...Object.keys(setUp.env)]
  };
  return Object.entries(lists).filter(([, list]) => list.length > 0).map(([name, list]) => [name, [...new Set(list)].join(", ")]);
}
function configText(options) {
  const lines = options.map(({ name, value }) => (0, import_yaml.stringify)({ [name]: value }, { lineWidth: 0 }));
  return embedded["config.yml"] + (lines.length > 0 ? `
${PRETTIER_IGNORE}${lines.join("")}` : "");
}
export {
  writeSetUp
};
