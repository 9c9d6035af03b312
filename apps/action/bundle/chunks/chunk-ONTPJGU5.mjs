import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  ChallengeReplySchema,
  DEFAULT_HOST,
  HOSTS,
  NOTIFY_KEY,
  REPOSITORY_CONFIG,
  ReviewReplySchema,
  configFileSettings,
  findHostedRepository,
  hostNamed,
  readCredentials,
  readNotifySetting,
  readNotifyUrl,
  resolveOptions,
  secondOpinionPrompt
} from "./chunk-F3JCVSBG.mjs";
import {
  MODEL_PROVIDERS,
  Repository,
  defaultProvider,
  pLimit,
  providerNamed,
  require_dist,
  require_picomatch
} from "./chunk-7ID4AMS2.mjs";
import {
  BugbotError,
  SEVERITIES,
  array,
  codeOf,
  counted,
  findSecrets,
  getDotPath,
  hideSecrets,
  isAtLeast,
  isLocalUrl,
  messageOf,
  nullish,
  object,
  oneLine,
  pickVariables,
  picklist,
  pipe,
  plainText,
  readUpTo,
  reportedError,
  safeLine,
  safeParse,
  safeProse,
  string,
  transform,
  truncate,
  union
} from "./chunk-BE2NIHE6.mjs";
import {
  decodeText,
  groupBy,
  memoize
} from "./chunk-QH6HPN5H.mjs";
import {
  __toESM
} from "./chunk-DJN5XJEQ.mjs";

// packages/bugbot/src/job/wording.ts
function inWords(names, last) {
  return names.join(", ").replace(/,(?=[^,]*$)/, ` ${last}`);
}
function splitNames(list) {
  return list.split(/[\s,]+/).filter(Boolean);
}
function pullReference({ number, url }) {
  return `${/\/merge_requests\/\d+$/.test(url) ? "!" : "#"}${number}`;
}
var PULL_REQUEST_INPUT = {
  "pull-request": "The number of the pull request to review or follow up. Default: the event's; with none, follow-up takes all of bugbot's."
};

// packages/bugbot/src/models/model-access.ts
import { existsSync } from "node:fs";

// packages/bugbot/src/models/choose-provider.ts
var AGENT_APIS = {
  claude: "messages",
  codex: "responses",
  "openai-compatible": "responses"
};
var ON = /^(1|true|yes|on)$/i;
var OFF = /^(0|false|no|off|)$/i;
function providerFor({ agent, provider }) {
  return provider && agent !== "openai-compatible" ? providerNamed(provider) : usualProvider(agent);
}
function usualProvider(agent) {
  return defaultProvider(AGENT_APIS[agent]);
}
function resolveJobOptions(sources) {
  const { agent, provider: named } = resolveOptions({ ...sources, env: {} });
  if (named) checkServes(providerNamed(named), agent);
  const provider = named ?? chosenByVariables(sources.env, agent);
  const modelUrlVariable = providerFor({ agent, provider }).urlVariable;
  return { ...resolveOptions({ ...sources, modelUrlVariable }), provider };
}
function withAgent({ env }, options, agent) {
  if (agent === options.agent) return options;
  const isKept = options.provider && providerNamed(options.provider).api === AGENT_APIS[agent];
  const given = { agent, provider: isKept ? options.provider : void 0 };
  const { provider, modelUrl } = resolveJobOptions({ given, env });
  return { ...options, agent, provider, model: void 0, modelUrl };
}
function checkServes({ name, api }, agent) {
  if (agent === "openai-compatible" || api === AGENT_APIS[agent]) return;
  const served = Object.entries(AGENT_APIS).find(([, spoken]) => spoken === api)?.[0];
  const fitting = providersOf(agent).map((one) => one.name);
  throw new BugbotError(
    "setup",
    `The provider ${name} does not serve the agent ${agent}. Set agent to ${String(served)}, or provider to ${inWords(fitting, "or")}.`
  );
}
function providersOf(agent) {
  return MODEL_PROVIDERS.filter(({ api }) => api === AGENT_APIS[agent]);
}
function chosenByVariables(env, agent) {
  if (agent === "openai-compatible") return void 0;
  const valueOf = (name) => env[name]?.trim() ?? "";
  const hasUsualKey = usualProvider(agent).credentials.some(
    ({ variables: variables2 }) => variables2.some(valueOf)
  );
  const chooses = (name) => hasUsualKey ? ON.test(valueOf(name)) : !OFF.test(valueOf(name));
  const chosen = providersOf(agent).flatMap(({ name, chosenBy }) => {
    const variable = chosenBy.find(chooses);
    return variable ? { name, variable } : [];
  });
  if (chosen.length <= 1) return chosen[0]?.name;
  const variables = chosen.map(({ variable }) => variable);
  const names = chosen.map(({ name }) => name);
  throw new BugbotError(
    "setup",
    `${inWords(variables, "and")} each choose a model provider. Keep one of them, or set provider to ${inWords(names, "or")}.`
  );
}

// packages/bugbot/src/models/model-access.ts
function modelCredential({ credentials }, options) {
  const byName = { ...credentials };
  for (const { name, type } of providerFor(options).credentials) {
    const value = byName[name];
    if (value) return { type, value };
  }
  return null;
}
function credentialVariables(options) {
  return providerFor(options).credentials.map(({ variables }) => variables[0]).join(" or ");
}
function cloudIdentity(job, options) {
  const { keyless } = providerFor(options);
  return typeof keyless === "object" && !modelCredential(job, options) ? keyless : null;
}
function hideCloudSecrets(job, options) {
  const values = Object.values(pickVariables(job.env, cloudIdentity(job, options)?.secrets ?? []));
  job.secrets.push(...values.filter((value) => value && !job.secrets.includes(value)));
}
function checkProviderSettings({ env }, options) {
  const provider = providerFor(options);
  const url = options.modelUrl ?? provider.defaultUrl(env);
  provider.agentVariables({ url, credential: null }, env);
  provider.agentConfig?.({ url, credential: null }, options.model);
}
function hasModelAccess(job, options) {
  const { keyless } = providerFor(options);
  if (modelCredential(job, options)) return true;
  if (!keyless) return false;
  try {
    checkProviderSettings(job, options);
  } catch {
    return false;
  }
  if (keyless === "unsigned") return true;
  if (keyless.lacksProof?.(job.env)) return false;
  const isSet = (name) => !name.startsWith("ACTIONS_ID_TOKEN_") && Boolean(job.env[name]);
  return [...keyless.secrets, ...keyless.variables].some(isSet) || keyless.files(job.env).some((file) => existsSync(file));
}

// packages/bugbot/src/job/job-request.ts
function envAndClock({
  env = process.env,
  now = () => /* @__PURE__ */ new Date()
}) {
  return { env, now };
}

// packages/bugbot/src/job/config-files.ts
import { lstat, readFile, rm, stat } from "node:fs/promises";
import path2 from "node:path";

// packages/findings/src/identity/finding-id.ts
import { createHash } from "node:crypto";

// packages/findings/src/identity/declared-name.ts
var MAX_HEAD_LENGTH = 240;
var STATEMENT = /^(?:if|else|elif|elseif|for|foreach|while|do|switch|match|case|default|try|catch|except|finally|with|using|return|throw|raise|await|yield|new|assert|defer|go)(?![\w$])/;
var DECLARATIONS = [
  /^func ?\((?:\w+ )?\*?(\w+)[^)]*\) ?([\p{L}\w]+)\(/u,
  /^(?:[\w()]+ )*?(?:function|def|class|func|fn|fun|sub|interface|struct|impl|trait|enum|module|namespace|type)[ *]+([\p{L}\w$.]+)/u,
  // A function that is assigned, or is the value of a key.
  /^(?:\w+ )*([\p{L}\w$.#]+)(?: ?:[^=]*)? ?[=:] ?(?:async ?)?(?:function\b|\($|.*=>)/u,
  // A test or a route, known by its title.
  /^([\w.]+)\(['"`]([^'"`]*)['"`],.*(?:=>|\bfunc)/,
  // A method, after its modifiers and its type.
  /^(?:[\w<>[\],.?*&:@]+ )*[*&#]?([\p{L}\w$:~]+) ?(?:<[^(]*>)?\(/u
];
function declaredName(code) {
  const head = code.slice(0, MAX_HEAD_LENGTH);
  if (STATEMENT.test(head)) return "";
  for (const pattern of DECLARATIONS) {
    const match = pattern.exec(head);
    if (match) return match.slice(1).join(".");
  }
  return "";
}

// packages/findings/src/source/source-lines.ts
var HIDDEN = /(?![\t\n\r])[\p{Cc}\p{Bidi_Control}\uFEFF\u{E0000}-\u{E007F}]/gu;
function sourceLines(text) {
  return text.replace(/\r?\n$/, "").split(/\r?\n/);
}
function showHidden(text) {
  return text.replace(HIDDEN, (character) => {
    const code = character.codePointAt(0)?.toString(16) ?? "";
    return `<U+${code.toUpperCase().padStart(4, "0")}>`;
  });
}

// packages/findings/src/source/ignore-comments.ts
var MARKER = /(?<![\w`-])(?:bugbot|bugswatter)-ignore:/i;
var OPENER = /(?:\/\/+|\{?\/\*+|\{?#+|<!--|--+|;|%+|\(\*|\{-|@\*|<#|\{\{!-*|^\s*'|\bREM)\s*$/i;
var CLOSER = /\*\/\}?|-->|\*\)|-\}|\*@|#[>}]|-*\}\}/;
var MAX_OPENER_LENGTH = 40;
var LITERALS = [
  /\\./,
  /"""[^]*?"""|'''[^]*?'''/,
  /`[^`\\]*(?:\\[^][^`\\]*)*`/,
  /"[^"\\\n]*(?:\\.[^"\\\n]*)*"/,
  /(?<![&<])'[^'\\\n]*(?:\\.[^'\\\n]*)*'/,
  /(?<=[=(,:[] ?)\/(?![*/])(?:\\.|[^/\\\n]){1,200}\//
];
var COMMENTS = [
  /(?<!:)\/\/.*/,
  /(?<![\w*./])\/\*[^]*?(?:\*\/|(?![^]))/,
  /<!--[^]*?(?:-->|(?![^]))/,
  /(?<!\S)(?:#+|--)[ \t].*/,
  /(?:[#;%*]|--|\{-|\{\{!|^[ \t]*(?:'|REM))[ \t]*bug(?:bot|swatter)-ignore:.*/
];
var anyOf = (patterns) => patterns.map(({ source }) => source).join("|");
var TOKEN = new RegExp(`(${anyOf(COMMENTS)})|${anyOf(LITERALS)}`, "gim");
function ignoreComments(text) {
  if (!MARKER.test(text)) return [];
  const lines = sourceLines(text);
  const source = lines.join("\n");
  const found = [];
  let [row, rowStart] = [0, 0];
  for (const { 1: comment = "", index } of source.matchAll(TOKEN)) {
    let offset = index;
    for (const part of comment.split("\n")) {
      const marker = MARKER.exec(part);
      if (marker) {
        while (rowStart + (lines[row]?.length ?? 0) < offset) {
          rowStart += (lines[row++]?.length ?? 0) + 1;
        }
        const parsed = commentAt(lines[row] ?? "", offset + marker.index - rowStart);
        if (/[\p{L}\p{N}]/u.test(parsed.reason)) found.push({ line: row + 1, ...parsed });
      }
      offset += part.length + 1;
    }
  }
  return found;
}
function suppressionAt(text, line) {
  return covering(ignoreComments(text), line);
}
function covering(comments, line) {
  return comments.findLast((one) => one.line === line || one.line === line - 1) ?? null;
}
function commentAt(line, column) {
  const opener = OPENER.exec(line.slice(Math.max(0, column - MAX_OPENER_LENGTH), column))?.[0];
  const start = line.indexOf(":", column) + 1;
  const closer = CLOSER.exec(line.slice(start));
  const end = closer ? start + closer.index : line.length;
  return {
    text: line.slice(column - (opener?.length ?? 0), end + (closer?.[0].length ?? 0)).trim(),
    reason: line.slice(start, end).trim()
  };
}

// packages/findings/src/identity/finding-id.ts
var NO_CODE = /^(?:$|\/[/*]|\*(?: |\/|$)|#(?![\w$]+\()|--)/;
var CONTINUATION = /^(?:[)\]{}>]|end\b)/;
function digest(...parts) {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 16);
}
function lineIds(text) {
  const ignores = new Map(ignoreComments(text).map((one) => [one.line - 1, one.text]));
  const open = [];
  const seen = /* @__PURE__ */ new Map();
  return sourceLines(text).map((line, at) => {
    const bare = line.replace(ignores.get(at) ?? "", "").trim() || line.trim();
    const code = bare.replace(/\s+/g, " ");
    const indent = line.length - line.trimStart().length;
    const [isCode, continues] = [!NO_CODE.test(code), CONTINUATION.test(code)];
    while (isCode && (open.at(-1)?.indent ?? -1) >= indent + Number(continues)) open.pop();
    const parent = open.at(-1);
    if (parent && parent.scope === void 0) {
      const [outer, name] = [open.at(-2)?.scope ?? "", declaredName(parent.code)];
      parent.scope = name ? digest(outer, name) : outer;
    }
    const scope = isCode || parent?.indent !== indent ? parent?.scope : open.at(-2)?.scope;
    if (isCode && !continues) open.push({ indent, code });
    const key = `${scope ?? ""}
${code}`;
    const occurrence = seen.get(key) ?? 0;
    seen.set(key, occurrence + 1);
    return digest(key, occurrence);
  });
}
function placeKey({ id, path: path3 }) {
  return `${id} ${path3}`;
}
function locate(id, text) {
  return lineIds(text).indexOf(id) + 1 || null;
}
function sameFindings(earlier, current, exists) {
  const byPlace = new Map(earlier.map((one) => [placeKey(one), one]));
  const taken = new Set(current.map(placeKey));
  const gone = [...byPlace.values()].filter(
    (one) => !taken.has(placeKey(one)) && !exists(one.path)
  );
  const moved = groupBy(gone, ({ id }) => id);
  const pairs = /* @__PURE__ */ new Map();
  for (const finding of current) {
    const same = byPlace.get(placeKey(finding)) ?? moved.get(finding.id)?.shift();
    if (same) pairs.set(finding, same);
  }
  return pairs;
}

// packages/findings/src/check/place-path.ts
import { posix } from "node:path";
var MAX_PATH_LENGTH = 1024;
var OUTSIDE = /^(?:\/|[A-Za-z]:\/|\.\.\/)/;
var DIFF_SIDE = /^[ab]\//;
async function placePath(given, read, shown) {
  const written = plainText(given.slice(0, MAX_PATH_LENGTH)).trim();
  const clean = posix.normalize(written.replace(/^file:\/\//, "").replaceAll("\\", "/"));
  const parts = clean.split("/").filter((part) => part !== "" && part !== "..");
  const inside = parts.join("/").replace(DIFF_SIDE, "");
  const candidates = OUTSIDE.test(clean) ? parts.map((_, at) => parts.slice(at).join("/")) : [clean, inside];
  for (const path3 of new Set(candidates)) {
    const text = /^[./]*$/.test(path3) ? null : await read(path3);
    if (text !== null) return { path: path3, text };
  }
  const [only, another] = shown.filter(
    (path3) => `/${path3}`.normalize().endsWith(`/${inside}`.normalize())
  );
  return only && !another ? { path: only, text: await read(only) } : { path: inside, text: null };
}

// packages/findings/src/check/usable-suggestion.ts
var MAX_LENGTH = 8e3;
var UNDECODED = "\uFFFD";
async function usableSuggestion(suggestion, replaced, secrets) {
  if (!suggestion?.trim() || suggestion.length > MAX_LENGTH) return null;
  const code = sourceLines(suggestion).join("\n");
  const old = replaced.lines.slice(replaced.line - 1, replaced.end).join("\n");
  if (code === old || hideSecrets(plainText(code), secrets) !== code) return null;
  if (!keepsBytes(code, old, replaced.text) || (await findSecrets(code)).length > 0) return null;
  return await breaksSyntax(code, replaced) ? null : code;
}
function keepsBytes(code, old, file) {
  if (code.includes(UNDECODED) || plainText(old) !== old) return false;
  return !file.includes(UNDECODED) || !new RegExp("\\P{ASCII}", "u").test(code + old);
}
async function breaksSyntax(code, { path: path3, text, line, end }) {
  const { syntaxErrors } = await import("./src-ZHSHDQJI.mjs");
  const after = text.split("\n").toSpliced(line - 1, end - line + 1, code);
  const errors = syntaxErrors(path3, after.join("\n")) ?? 0;
  return errors > 0 && errors > (syntaxErrors(path3, text) ?? 0);
}

// packages/findings/src/check/check-findings.ts
var MAX_FINDINGS = 200;
var MAX_CATEGORY_LENGTH = 60;
var MAX_TITLE_LENGTH = 200;
var MAX_BODY_LENGTH = 4e3;
var MAX_MERGED_LENGTH = 3 * MAX_BODY_LENGTH;
async function checkFindings(reported, { read, secrets, shown = [], areOne = () => true }) {
  const sourceOf = memoize(async (given) => {
    const { path: path3, text } = await placePath(given, read, shown);
    if (text === null) return { path: await safeLine(path3, secrets), content: null };
    return { path: path3, content: indexed(text) };
  });
  const findings = /* @__PURE__ */ new Map();
  for (const one of gravest(reported)) {
    const finding = await check(one, await sourceOf(one.path), secrets);
    const place = placeKey(finding);
    const here = findings.get(place) ?? [];
    const same = here.find((other) => areOne(other, finding));
    const merged = here.map((other) => other === same ? merge(same, finding) : other);
    findings.set(place, same ? merged : [...here, finding]);
  }
  return [...findings.values()].flat();
}
function gravest(reported) {
  if (reported.length <= MAX_FINDINGS) return reported;
  const ranked = SEVERITIES.flatMap((rank) => reported.filter((one) => one.severity === rank));
  return ranked.slice(0, MAX_FINDINGS);
}
function indexed(text) {
  return { text, lines: sourceLines(text), ids: lineIds(text), ignores: ignoreComments(text) };
}
async function check(given, { path: path3, content }, secrets) {
  const last = content?.lines.length ?? 2 ** 31 - 1;
  const clamp = (line2) => Math.min(Math.max(Math.trunc(line2) || 1, 1), last);
  const line = clamp(given.line);
  const givenEnd = Math.max(given.endLine ?? given.line, given.line);
  const end = clamp(givenEnd);
  const exact = line === given.line && end === givenEnd && content;
  return {
    id: content?.ids[line - 1] ?? digest(path3),
    path: path3,
    line,
    endLine: end > line ? end : null,
    severity: given.severity,
    category: await safeLine(given.category, secrets, MAX_CATEGORY_LENGTH),
    title: await safeLine(given.title, secrets, MAX_TITLE_LENGTH),
    body: await safeProse(given.body, secrets, MAX_BODY_LENGTH),
    suggestion: exact ? await usableSuggestion(given.suggestion, { ...exact, path: path3, line, end }, secrets) : null,
    state: covering(content?.ignores ?? [], line) ? "suppressed" : "new",
    checked: false
  };
}
function merge(first, second) {
  const [main, other] = isAtLeast(first.severity, second.severity) ? [first, second] : [second, first];
  if (main.body.includes(other.body)) return main;
  const heading = other.title === main.title ? "" : `${other.title}: `;
  return { ...main, body: truncate(`${main.body}

${heading}${other.body}`, MAX_MERGED_LENGTH) };
}

// packages/findings/src/policy/path-glob.ts
var import_picomatch = __toESM(require_picomatch(), 1);
function pathGlob(glob) {
  const bare = glob.replace(/\/$/, "");
  const rooted = bare.includes("/") ? bare.replace(/^\.?\//, "") : `**/${bare || "*"}`;
  const isMatch = (0, import_picomatch.default)([rooted, `${rooted}/**`], { dot: true, nonegate: true });
  return (path3) => isMatch(path3);
}

// packages/findings/src/policy/path-filters.ts
var BUILT_IN = [
  /^\.bugbot\//,
  /(?:^|\/)(?:node_modules|bower_components|vendor|third[_-]party|Pods|\.yarn|\.venv)\//,
  /(?:^|\/)(?:dist|generated|__generated__|__pycache__|__snapshots__|\.next|\.nuxt)\//,
  /(?:[._]generated\.\w+|\.(?:pb|gen)\.\w+|_pb2(?:_grpc)?\.pyi?|\.g\.(?:cs|dart)|\.designer\.cs|\.snap)$/i,
  /(?:[.-]min\.(?:[cm]?js|css)|\.(?:[cm]?[jt]s|css)\.map)$/,
  /(?:\.lock(?:b|file)?|[.-]lock\.(?:json|yaml|hcl)|(?:^|\/)(?:npm-shrinkwrap\.json|go(?:\.work)?\.sum|Package\.resolved))$/,
  /\.(?:png|jpe?g|gif|bmp|ico|webp|avif|tiff?|svg|psd|pdf|mp[34]|mov|avi|webm|wav|ogg|flac|woff2?|[ot]tf|eot)$/i,
  /\.(?:zip|t?gz|bz2|xz|zst|7z|tar|[jwr]ar|whl|exe|dll|so|dylib|[ao]|class|pyc|wasm|bin|sqlite3?|parquet|docx|xlsx|pptx)$/i
];
function exclusion(filters, gitAttributes) {
  const builtIn = [
    ...BUILT_IN.map((pattern) => (path3) => pattern.test(path3)),
    ...["generated", "vendored"].map((one) => marked(one, gitAttributes))
  ];
  const globs = filters.map((one) => one.trim()).filter((one) => one !== "" && one !== "!");
  const negative = globs.filter((one) => one.startsWith("!")).map((one) => pathGlob(one.slice(1)));
  const positive = globs.filter((one) => !one.startsWith("!")).map((glob) => ({
    matches: pathGlob(glob),
    stillExcluded: builtIn.filter((rule) => !examples(glob).some(rule))
  }));
  return (path3) => {
    const hits = (rule) => rule(path3);
    if (negative.some(hits)) return true;
    if (positive.length === 0) return builtIn.some(hits);
    return !positive.some((one) => one.matches(path3) && !one.stillExcluded.some(hits));
  };
}
function examples(glob) {
  const plain = glob.replace(/^\.?\/|\/$/g, "").replace(/\*+|\?/g, "x");
  const [braces = "", choices = ""] = /\{([^{}]*)\}/.exec(plain) ?? [];
  const paths = choices.split(",").map((choice) => plain.replace(braces, () => choice));
  return paths.flatMap((path3) => [path3, `${path3}/x`]);
}
function marked(kind, gitAttributes) {
  const attribute = new RegExp(`\\s([-!]?)linguist-${kind}(?:=(\\S+))?(?!\\S)`);
  const rules = sourceLines(gitAttributes).flatMap((line) => {
    const [, quoted, bare] = /^\s*(?:"([^"]+)"|([^#\s]\S*))/.exec(line) ?? [];
    const [glob, setting] = [quoted ?? bare, attribute.exec(line)];
    if (!glob || !setting) return [];
    return [{ matches: pathGlob(glob), isSet: !setting[1] && setting[2] !== "false" }];
  });
  return (path3) => rules.findLast((rule) => rule.matches(path3))?.isSet ?? false;
}

// packages/findings/src/policy/policy-file.ts
var import_yaml = __toESM(require_dist(), 1);
var POLICY_FILE = ".boxlite-review.yml";
var MAX_LENGTH2 = 256 * 1024;
var Text = string("must be text");
var Texts = union(
  [
    array(Text),
    pipe(
      Text,
      transform((one) => [one])
    )
  ],
  "must be text, or a list of texts"
);
var PathInstructionSchema = object(
  { path: Text, instructions: Text },
  "is wrong: each entry needs `path` and `instructions`"
);
var PolicyFileSchema = object(
  {
    path_filters: nullish(Texts, []),
    path_instructions: nullish(array(PathInstructionSchema, "must be a list"), []),
    focus: nullish(Texts, []),
    language: nullish(Text, ""),
    profile: nullish(picklist(["lean", "strict"], "must be lean or strict"), "lean")
  },
  "must hold keys and values"
);
function parsePolicyFile({ name, text }) {
  if (text.length > MAX_LENGTH2) {
    throw new BugbotError("setup", `${name} is larger than 256 KiB. Shorten it.`);
  }
  const lineCounter = new import_yaml.LineCounter();
  const document = (0, import_yaml.parseDocument)(text.replace(/\r(?!\n)/g, "\n"), {
    lineCounter,
    prettyErrors: false
  });
  const at = (offset) => `${name}:${lineCounter.linePos(offset).line || 1}`;
  const fault = document.errors[0] ?? document.warnings.find((one) => one.code === "TAG_RESOLVE_FAILED");
  const notYaml = (offset, cause) => new BugbotError(
    "setup",
    `${at(offset)}: not valid YAML (${cause}). Correct it; a glob that starts with ! or * needs quotes.`
  );
  if (fault) throw notYaml(fault.pos[0], fault.message);
  let data;
  try {
    data = document.toJS();
  } catch (error) {
    throw notYaml(Math.max(0, text.search(/(?<=[-:] )\*/)), messageOf(error));
  }
  const result2 = safeParse(PolicyFileSchema, data ?? {});
  if (result2.success) return result2.output;
  const problems = result2.issues.map((issue) => {
    const keys = issue.path?.map(({ key }) => key) ?? [];
    const node = [keys, keys.slice(0, -1)].map((path3) => document.getIn(path3, true)).find(import_yaml.isNode);
    return `${at(node?.range?.[0] ?? 0)}: ${getDotPath(issue) ?? "the file"} ${issue.message}.`;
  });
  throw new BugbotError("setup", problems.join("\n"));
}

// packages/findings/src/policy/read-yaml-file.ts
async function readYamlFile(name, read) {
  const longName = name.replace(/\.yml$/, ".yaml");
  const [text, other] = await Promise.all([read(name), read(longName)]);
  if (other === null) return text === null ? null : { name, text };
  if (text === null) return { name: longName, text: other };
  throw new BugbotError("setup", `Both ${name} and ${longName} exist. Merge them into one.`);
}

// packages/findings/src/policy/policy.ts
async function readPolicy(readBase, options, readAttributes = readBase) {
  const [saved, attributes] = await Promise.all([
    readYamlFile(POLICY_FILE, readBase),
    readAttributes(".gitattributes")
  ]);
  const file = parsePolicyFile(saved ?? { name: POLICY_FILE, text: "" });
  const excludes = exclusion([...file.path_filters, ...options.pathFilters], attributes ?? "");
  const includeNits = file.profile === "strict";
  const rules = file.path_instructions.map((given) => ({ given, matches: pathGlob(given.path) }));
  return {
    excludes,
    keeps: ({ path: path3, severity }) => !excludes(path3) && (includeNits || severity !== "nit"),
    guidanceFor: (paths) => ({
      focus: file.focus.join(", ").trim() || null,
      language: file.language.trim() || null,
      includeNits,
      pathInstructions: rules.filter((rule) => paths.some(rule.matches)).map((rule) => rule.given),
      additionalInstructions: options.additionalInstructions
    })
  };
}

// packages/findings/src/read/group-related.ts
var TEST_FOLDER = /(?<=^|\/)(?:tests?|__tests__|specs?|src|lib|main)\//g;
var TEST_NAME = /(?<=^|\/)test_|(?:[._-](?:test|spec)|Tests?)(?=\.\w+$)/;
function groupRelated(files, { maxSize, maxFiles }) {
  const sorted = files.toSorted(byPath);
  const clusters = new Map(sorted.map((file) => [file, { files: [file], size: file.size }]));
  const fits = (one, other) => one.size + other.size <= maxSize && one.files.length + other.files.length <= maxFiles;
  function absorb(into, from) {
    into.size += from.size;
    for (const file of from.files) {
      into.files.push(file);
      clusters.set(file, into);
    }
  }
  for (const [file, related] of relations(sorted)) {
    const [one, other] = [clusters.get(file), clusters.get(related)];
    if (!one || !other || one === other || !fits(one, other)) continue;
    if (one.files.length < other.files.length) absorb(other, one);
    else absorb(one, other);
  }
  const groups = [];
  for (const cluster of new Set(clusters.values())) {
    const last = groups.at(-1);
    if (last && fits(last, cluster)) absorb(last, cluster);
    else groups.push(cluster);
  }
  return groups.map((group) => group.files.sort(byPath));
}
function* relations(files) {
  const tests = files.filter((file) => TEST_NAME.test(file.path));
  const subjects = files.filter((file) => !TEST_NAME.test(file.path));
  const bySubject = new Map(subjects.map((file) => [subjectOf(file), file]));
  for (const test of tests) {
    const subject = bySubject.get(subjectOf(test));
    if (subject) yield [test, subject];
  }
  const named = new Map(files.map((file) => [file.path, file]));
  for (const file of files) {
    for (const path3 of file.imports ?? []) {
      const imported = named.get(path3);
      if (imported) yield [file, imported];
    }
  }
}
function subjectOf({ path: path3 }) {
  return path3.replace(TEST_FOLDER, "").replace(TEST_NAME, "").replace(/\.[cm]?[jt]sx?$/, ".js");
}
function byPath(one, other) {
  return one.path < other.path ? -1 : Number(one.path > other.path);
}

// packages/findings/src/read/ask-each.ts
var MAX_FAILURES_IN_A_ROW = 8;
async function askEach({ settings, budget, signal }, items, { concurrency = settings.concurrency, spentBudget = () => budget.exhausted }, ask) {
  const lastFailed = /* @__PURE__ */ new Set();
  const unasked = [];
  let inARow = [];
  await pLimit(concurrency).map(items, async (item, index) => {
    if (signal.aborted || spentBudget()) return;
    if (lastFailed.size > 0) {
      unasked.push(item);
      return;
    }
    const outcome = await ask(item, index).catch((error) => {
      if (!signal.aborted) throw error;
      return "cut-off";
    });
    if (outcome === "answered") inARow = [];
    if (outcome === "answered" || outcome === "cut-off") return;
    inARow.push(item);
    if (outcome === "fatal" || inARow.length >= MAX_FAILURES_IN_A_ROW || lastFailed.size > 0) {
      for (const failed of inARow) lastFailed.add(failed);
    }
  });
  signal.throwIfAborted();
  return { lastFailed: [...lastFailed], unasked };
}

// packages/findings/src/read/second-opinion.ts
async function withSecondOpinions(reading, findings, parts) {
  const { settings, signal, onProgress } = reading;
  const { read, readerFor, contextOf, onOpinion } = parts;
  const due = findings.filter((one) => settings.challenge && one.state === "new" && !one.checked);
  const opinions = /* @__PURE__ */ new Map();
  const { unasked } = await askEach(reading, due, parts, async (finding) => {
    const given = { read, signal, onProgress, context: contextOf?.(finding) };
    const judged = await secondOpinion(readerFor(finding.severity), finding, given);
    if (judged === finding) return "failed";
    opinions.set(finding, judged);
    await onOpinion?.(judged);
    return "answered";
  });
  if (unasked.length > 0) {
    const message2 = `${unasked.length} more finding(s) stay unchecked: second opinions keep failing.`;
    onProgress({ type: "warning", message: message2 });
  }
  return findings.map((finding) => opinions.get(finding) ?? finding);
}
async function secondOpinion(reader, finding, { read, signal, onProgress, context }) {
  try {
    const text = await read(finding.path);
    const lines = text === null ? [] : sourceLines(showHidden(text));
    const ask = () => reader.ask(ChallengeReplySchema, {
      name: `second-opinion-${digest(finding.path, finding.id)}`,
      prompt: secondOpinionPrompt({ finding, lines, context: context ?? null }),
      signal
    });
    const { refuted } = await ask().catch(() => {
      signal.throwIfAborted();
      return ask();
    });
    return refuted ? { ...finding, state: "refuted", checked: false } : { ...finding, checked: true };
  } catch (error) {
    if (signal.aborted) throw error;
    const message2 = `The finding at ${finding.path}:${finding.line} stays unchecked: its second opinion failed. ${messageOf(error)}`;
    onProgress?.({ type: "warning", message: oneLine(message2, 1e3) });
    return finding;
  }
}

// packages/findings/src/report/sarif.ts
import { createHash as createHash2 } from "node:crypto";
var SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
var LEVELS = { blocker: "error", warning: "warning", nit: "note" };
var SUPPRESSIONS = {
  new: [],
  known: [{ kind: "external", justification: "Accepted with bugbot accept." }],
  suppressed: [{ kind: "inSource", justification: "An ignore comment covers it." }]
};
function sarifLog(findings, problems) {
  const results = findings.flatMap(
    (finding) => finding.state === "refuted" ? [] : { ...result(finding), suppressions: SUPPRESSIONS[finding.state] }
  );
  const rules = [...new Set(results.map(({ ruleId }) => ruleId))].map((id) => ({ id }));
  const invocation = {
    executionSuccessful: problems.length === 0,
    toolExecutionNotifications: problems.map((text) => ({
      level: "error",
      message: message(text)
    }))
  };
  return {
    $schema: SCHEMA,
    version: "2.1.0",
    runs: [{ tool: { driver: { name: "bugbot", rules } }, invocations: [invocation], results }]
  };
}
function result({ id, path: path3, line, endLine, severity, category, title, body, checked }) {
  const uri = Buffer.from(path3).toString().split("/").map(encodeURIComponent).join("/");
  const startLine = Math.max(1, line);
  const region = { startLine, endLine: Math.max(startLine, endLine ?? line) };
  const inFile = createHash2("sha256").update(`${id}${path3}`).digest("hex").slice(0, 16);
  const words = category.toLowerCase().match(/[a-z0-9]+/g);
  return {
    ruleId: words?.join("-") ?? "finding",
    level: LEVELS[severity],
    message: message(`${title}

${body}`),
    locations: [{ physicalLocation: { artifactLocation: { uri }, region } }],
    fingerprints: { "bugbot/v1": inFile },
    partialFingerprints: { "bugbotId/v1": id },
    properties: { checked }
  };
}
function message(text) {
  return {
    text: text.trim().replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&")
  };
}

// packages/findings/src/read/coverage.ts
var UNREAD = ["failed", "partial", "deferred"];
function isUnread(outcome) {
  return UNREAD.includes(outcome);
}
function unreadFiles(coverage) {
  return UNREAD.flatMap((outcome) => coverage.filter((file) => file.outcome === outcome));
}
var PieceOutcomes = class {
  #outcomes = /* @__PURE__ */ new Map();
  mark(pieces, outcome) {
    for (const piece of pieces) this.#outcomes.set(piece, outcome);
  }
  isRead(piece) {
    return this.#outcomes.get(piece) === "read";
  }
  /** `depth` is the file's outcome once all of its pieces are read. */
  ofFile({ pieces, depth }) {
    const count = pieces.filter((piece) => this.isRead(piece)).length;
    if (count === pieces.length) return depth;
    if (count > 0) return "partial";
    return pieces.some((piece) => this.#outcomes.has(piece)) ? "failed" : "deferred";
  }
};

// packages/findings/src/read/read-groups.ts
async function readGroups(context, groups, parts) {
  const { budget, secrets, signal, onProgress } = context;
  const errors = [];
  let answered = 0;
  const files = countFiles(groups);
  const readGroup = async (group, index) => {
    const task = `${parts.noun}-${index + 1}`;
    const paths = [...new Set(group.pieces.map(({ path: path3 }) => path3))];
    const title = `${paths.length} file(s): ${paths[0]}`;
    onProgress({ type: "task-started", task, title, files: files.soFar() });
    try {
      const reply = await parts.reader.ask(ReviewReplySchema, {
        name: task,
        prompt: await parts.promptFor(group, index),
        signal,
        onActivity: (text) => onProgress({ type: "task-progress", task, phase: "reading", detail: oneLine(text, 200) })
      });
      const checked = await checkFindings(reply.findings, { shown: paths, ...parts, secrets });
      await parts.onReply(group, { ...reply, findings: checked.filter(parts.policy.keeps) });
      answered += 1;
      files.markRead(group);
      onProgress({ type: "task-finished", task, ok: true, summary: "read", files: files.soFar() });
      return "answered";
    } catch (error2) {
      const summary = await safeLine(messageOf(error2), secrets);
      onProgress({ type: "task-finished", task, ok: false, summary });
      if (signal.aborted || budget.exhausted) return "cut-off";
      const kind = error2 instanceof BugbotError ? error2.kind : "bug";
      errors.push(new BugbotError(kind, summary));
      parts.onFailure(group);
      return kind === "provider" ? "failed" : "fatal";
    }
  };
  const { lastFailed, unasked } = await askEach(context, groups, parts, async (group, index) => {
    const outcome = await readGroup(group, index);
    if (outcome !== "cut-off") await parts.afterQuestion?.();
    return outcome;
  });
  for (const group of unasked) parts.onFailure(group);
  if (lastFailed.length > 0) parts.onStop?.(lastFailed);
  const [error = null] = errors;
  const isCutShort = answered + errors.length < groups.length;
  const spentBudget = isCutShort ? parts.spentBudget?.() ?? budget.exhausted : null;
  if (answered === 0 && error) throw error;
  if (answered === 0 && spentBudget) throw new BugbotError("provider", spentBudget);
  return { answered, error, spentBudget };
}
function countFiles(groups) {
  const unread = /* @__PURE__ */ new Map();
  for (const { path: path3 } of groups.flatMap(({ pieces }) => pieces)) {
    unread.set(path3, (unread.get(path3) ?? 0) + 1);
  }
  const total = unread.size;
  return {
    soFar: () => ({ read: total - unread.size, total }),
    markRead({ pieces }) {
      for (const { path: path3 } of pieces) {
        const left = (unread.get(path3) ?? 0) - 1;
        if (left > 0) unread.set(path3, left);
        else unread.delete(path3);
      }
    }
  };
}

// packages/findings/src/report/annotation.ts
var LEVELS2 = { blocker: "failure", warning: "warning", nit: "notice" };
function annotationOf({ path: path3, line, endLine, severity, title, body }) {
  const level = LEVELS2[severity];
  return { path: path3, line, endLine: endLine ?? line, level, title, message: body || title };
}

// packages/findings/src/report/verdict.ts
function sortFindings(findings) {
  const rank = ({ severity }) => SEVERITIES.indexOf(severity);
  return findings.toSorted(
    (a, b) => rank(a) - rank(b) || a.path.localeCompare(b.path, "en") || a.line - b.line
  );
}
function severityCounts(findings, prefix = "") {
  return SEVERITIES.flatMap((severity) => {
    const { length } = findings.filter((finding) => finding.severity === severity);
    return length > 0 ? counted(length, prefix + severity) : [];
  }).join(", ");
}
function reachesFailOn(failOn, open, coverage) {
  if (failOn === null) return false;
  return open.some(({ severity }) => isAtLeast(severity, failOn)) || coverage.some(({ outcome }) => isUnread(outcome));
}

// packages/findings/src/source/added-lines.ts
function addedLines(diff) {
  return diff.hunks.flatMap(
    ({ newStart, lines }) => lines.filter((line) => /^[ +]/.test(line)).flatMap((line, at) => line.startsWith("+") ? newStart + at : [])
  );
}

// packages/bugbot/src/job/user-folders.ts
import { mkdtemp, realpath } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
var FOLDERS = {
  config: ["XDG_CONFIG_HOME", ".config"],
  cache: ["XDG_CACHE_HOME", ".cache"],
  state: ["XDG_STATE_HOME", ".local/state"]
};
function userFolder(env, kind) {
  const [variable, underHome] = FOLDERS[kind];
  const parent = env[variable] || env.HOME && path.join(env.HOME, underHome);
  return parent ? path.resolve(parent, "bugbot") : null;
}
async function temporaryFolder(env, prefix) {
  const parent = env.TMPDIR || env.RUNNER_TEMP || os.tmpdir();
  return realpath(await mkdtemp(path.join(parent, prefix)));
}

// packages/bugbot/src/job/config-files.ts
var MAX_BYTES = 10 * 1024 * 1024;
async function operatorConfig(request) {
  const { config } = request;
  if (!config) {
    const folder = userFolder(envAndClock(request).env, "config");
    return folder ? readYamlFile(path2.join(folder, "config.yml"), readIfThere) : null;
  }
  const text = await readIfThere(config);
  if (text !== null) return { name: config, text };
  throw new BugbotError("setup", `The config file ${config} does not exist. Check its path.`);
}
function workingCopyConfig({ root }) {
  return readYamlFile(REPOSITORY_CONFIG, async (name) => {
    for (const part of [path2.posix.dirname(name), name]) {
      if (!(await entryAt(path2.join(root, part), name))?.isSymbolicLink()) continue;
      throw unreadable(name, `${part === name ? "it" : part} is a link`);
    }
    return readIfThere(path2.join(root, name), name);
  });
}
async function committedConfig(repository, commit) {
  const read = (name) => repository.readSettings(commit, name);
  const file = await readYamlFile(REPOSITORY_CONFIG, read);
  return file && { ...file, name: `${file.name} (at ${commit.slice(0, 7)})` };
}
async function readIfThere(file, name = file) {
  if (!await entryAt(file, name)) return null;
  const fail = (cause) => {
    throw unreadable(name, messageOf(cause));
  };
  const stats = await stat(file).catch(fail);
  if (stats.isDirectory()) throw unreadable(name, "it is a folder");
  if (stats.size > MAX_BYTES) throw unreadable(name, "it is over 10 MB");
  const text = decodeText(await readFile(file).catch(fail));
  if (text.includes("\0")) throw unreadable(name, "it holds NUL bytes");
  return text;
}
async function entryAt(file, name) {
  try {
    return await lstat(file);
  } catch (cause) {
    if (codeOf(cause) === "ENOENT" || codeOf(cause) === "ENOTDIR") return null;
    throw unreadable(name, messageOf(cause));
  }
}
function unreadable(name, cause) {
  const message2 = `${name} cannot be read: ${cause}. Make it a plain, readable text file in UTF-8.`;
  return new BugbotError("setup", message2);
}

// packages/bugbot/src/job/job-context.ts
import { rm as rm2 } from "node:fs/promises";

// packages/bugbot/src/models/given-key.ts
function givenCredentials({ credentials = {}, options }) {
  const { modelKey, ...others } = credentials;
  if (!modelKey) return others;
  const named = typeof options?.provider === "string" ? options.provider.trim() : "";
  if (!named) {
    throw new BugbotError("setup", "modelKey does not say whose key it is. Set provider with it.");
  }
  const provider = providerNamed(named);
  const source = provider.credentials.find(({ type }) => type === "api-key");
  if (source) return { ...others, [source.name]: modelKey };
  throw new BugbotError(
    "setup",
    `The provider ${named} takes no key, so leave out credentials-token. ${provider.credentialAdvice}`
  );
}
function checkGivenKey(request, named, resolved) {
  if (named.provider === resolved.provider) return;
  const given = { credentials: request.credentials ?? {} };
  if (!modelCredential(given, named)) return;
  throw new BugbotError(
    "setup",
    `The model's key (credentials-token) could be for ${usualProvider(named.agent).name}, or for ${providerFor(resolved).name}, which the variables choose. Set provider to the one that it is for.`
  );
}

// packages/bugbot/src/notify/find-webhook.ts
import { stat as stat2 } from "node:fs/promises";

// packages/bugbot/src/notify/post-message.ts
import { setTimeout as sleep } from "node:timers/promises";
var TIMEOUT_MS = 1e4;
var RATE_LIMIT_TRIES = 3;
var MAX_PAUSE_S = 10;
var NOT_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT|^ERR_(TLS|SSL)_|^UNABLE_TO_/;
var GATEWAY_STATUSES = [502, 504];
var URL_CURE = "notify-url, or BUGBOT_NOTIFY_URL, must give the incoming webhook's whole URL.";
function problemOfUrl(url) {
  if (/\s/.test(url) || !/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    return "notify-url is not an https URL.";
  }
  const { protocol, username, password } = new URL(url);
  if (username || password) return "notify-url holds a login, which no incoming webhook has.";
  const isExposed = protocol === "http:" && !isLocalUrl(url);
  return isExposed ? "notify-url is a secret, so outside a private network it needs https." : null;
}
async function postMessage(url, text) {
  for (let tries = 1; ; tries++) {
    let response;
    try {
      response = await fetch(url, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify({ text, unfurl_links: false, unfurl_media: false }),
        redirect: "manual",
        signal: AbortSignal.timeout(TIMEOUT_MS)
      });
    } catch (error) {
      return connectionFailure(error);
    }
    const { ok, status, headers } = response;
    const word = await errorWord(response);
    if (ok) return null;
    const pause = Number(headers.get("retry-after") ?? 1);
    if (status !== 429 || tries === RATE_LIMIT_TRIES || !(pause <= MAX_PAUSE_S)) {
      const cause = `answered ${status}${word && !url.includes(word) ? ` (${word})` : ""}`;
      return { cause, mayHaveArrived: GATEWAY_STATUSES.includes(status) };
    }
    await sleep(Math.max(pause, 0) * 1e3);
  }
}
async function errorWord({ body }) {
  const bytes = await readUpTo(body, 64).catch(() => null);
  return /^[a-z]+(_[a-z]+)+$/.exec(bytes?.toString().trim() ?? "")?.[0] ?? "";
}
function connectionFailure(error) {
  const hasCause = typeof error === "object" && error !== null && "cause" in error;
  const code = hasCause ? codeOf(error.cause) : void 0;
  return typeof code === "string" && NOT_CONNECTED.test(code) ? { cause: `cannot be reached (${code})`, mayHaveArrived: false } : { cause: "gave no answer", mayHaveArrived: true };
}

// packages/bugbot/src/notify/find-webhook.ts
async function findWebhook(request) {
  const given = readNotifyUrl(envAndClock(request).env, request.credentials);
  const inFile = await fromOperatorFile(request).catch(() => null);
  const found = inFile ?? { webhook: null, secrets: [], files: [] };
  return given ? { ...found, webhook: checkedWebhook(given) } : found;
}
async function fromOperatorFile(request) {
  if (request.config && !(await stat2(request.config)).isFile()) return null;
  const file = await operatorConfig(request);
  if (!file?.text.includes(NOTIFY_KEY)) return null;
  const setting = configFileSettings(file).find(({ name }) => name === NOTIFY_KEY);
  const found = readNotifySetting(setting?.value, file, envAndClock(request).env);
  const files = found?.file ? [file.name, found.file] : [file.name];
  if (!setting || !found) return { webhook: null, secrets: [], files };
  if ("problem" in found) {
    const problem = `${setting.origin}: ${NOTIFY_KEY} ${found.problem}.`;
    return { webhook: { problem }, secrets: [], files };
  }
  return { webhook: checkedWebhook(found.secret), secrets: [found.secret], files };
}
function checkedWebhook(url) {
  const problem = problemOfUrl(url);
  return problem ? { problem } : { url };
}

// packages/bugbot/src/job/job-context.ts
function withJob(request, work, failed, { needsCheckout = true } = {}) {
  const start = async (bare) => {
    const credentials = takeCredentials(bare, request);
    const optionsWith = await readOptions(request);
    const repository = await Repository.open({
      ...bare,
      dir: request.repo,
      orEmpty: !needsCheckout
    });
    const { onUsage, costLimitReason } = request;
    return work({ ...bare, credentials, optionsWith, repository, onUsage, costLimitReason });
  };
  return withBareJob(request, start, failed);
}
function takeCredentials({ env, secrets }, request) {
  const credentials = readCredentials(env, givenCredentials(request), [
    ...MODEL_PROVIDERS,
    ...HOSTS
  ]);
  secrets.push(...Object.values({ ...credentials }).flatMap((s) => s ?? []));
  return credentials;
}
async function readOptions(request) {
  const { options: given = {} } = request;
  const { env } = envAndClock(request);
  const sources = { given, env, operatorFile: await operatorConfig(request) };
  checkGivenKey(request, resolveOptions({ ...sources, env: {} }), resolveJobOptions(sources));
  return (repositoryFile) => resolveJobOptions({ ...sources, repositoryFile });
}
async function withBareJob(request, work, failed) {
  const { env, now } = envAndClock(request);
  const { signal = new AbortController().signal, mayInstallSandbox = false } = request;
  const secrets = [];
  const cleanUps = [];
  const defer = (cleanUp) => cleanUps.unshift(cleanUp);
  const onProgress = (event) => request.onProgress?.(safeEvent(event, secrets));
  try {
    signal.throwIfAborted();
    const scratch = await temporaryFolder(env, "bugbot-");
    defer(() => rm2(scratch, { recursive: true, force: true, maxRetries: 3 }));
    const { secrets: urls, files: webhookFiles } = await findWebhook(request);
    secrets.push(...urls);
    const job = { env, now, signal, onProgress, secrets, scratch, defer, mayInstallSandbox };
    return await work({ ...job, webhookFiles });
  } catch (error) {
    return failed(reportedError(error, { signal, secrets }));
  } finally {
    for (const cleanUp of cleanUps) {
      await cleanUp().catch((error) => {
        request.onProgress?.({
          type: "warning",
          message: `Cleaning up failed: ${messageOf(error)}`
        });
      });
    }
  }
}
function safeEvent(event, secrets) {
  const texts = Object.entries(event).flatMap(
    ([key, value]) => typeof value === "string" ? [[key, hideSecrets(plainText(value), secrets)]] : []
  );
  return { ...event, ...Object.fromEntries(texts) };
}

// packages/bugbot/src/hosts/hosting.ts
var HOST_NAMES = HOSTS.map(({ hostName }) => hostName).join(" or ");
async function locateHosted(job) {
  return findHostedRepository(
    job.env,
    await job.repository.originUrl(),
    job.optionsWith(null).host
  );
}
async function findHosting(job) {
  const origin = await job.repository.originUrl();
  const location = await locateHosted(job);
  const token = await location?.token(hostJob(job), "read");
  if (location && token) return { location, remote: { url: location.cloneUrl, token } };
  const url = origin ?? location?.cloneUrl;
  return { location, remote: url ? { url, token: null } : null };
}
async function hostKindOf(job) {
  const found = await locateHosted(job).catch(() => null);
  return found?.kind ?? hostNamed(job.optionsWith(null).host) ?? DEFAULT_HOST;
}
function connectHost(job, { location, remote }, otherwise = "") {
  if (location && remote?.token) return location.connect(remote.token, job);
  const advice = HOSTS.map(({ namingAdvice }) => namingAdvice).join(", or ");
  const problem = location?.noTokenMessage ?? location?.kind.noTokenMessage ?? `This repository has no origin on ${HOST_NAMES}. Add one, or ${advice}.`;
  throw new BugbotError("setup", `${problem} ${otherwise}`.trim());
}
function hostJob(job) {
  return { ...job, options: job.optionsWith(null) };
}
function whyNoSecrets({ env }) {
  return HOSTS.map((kind) => kind.whyNoSecrets?.(env)).find(Boolean);
}

export {
  inWords,
  splitNames,
  pullReference,
  PULL_REQUEST_INPUT,
  providerFor,
  resolveJobOptions,
  withAgent,
  modelCredential,
  credentialVariables,
  cloudIdentity,
  hideCloudSecrets,
  checkProviderSettings,
  hasModelAccess,
  sourceLines,
  showHidden,
  ignoreComments,
  suppressionAt,
  placeKey,
  locate,
  sameFindings,
  pathGlob,
  readPolicy,
  groupRelated,
  withSecondOpinions,
  sarifLog,
  isUnread,
  unreadFiles,
  PieceOutcomes,
  readGroups,
  annotationOf,
  sortFindings,
  severityCounts,
  reachesFailOn,
  addedLines,
  envAndClock,
  userFolder,
  temporaryFolder,
  operatorConfig,
  workingCopyConfig,
  committedConfig,
  URL_CURE,
  postMessage,
  findWebhook,
  withJob,
  takeCredentials,
  readOptions,
  withBareJob,
  HOST_NAMES,
  locateHosted,
  findHosting,
  hostKindOf,
  connectHost,
  hostJob,
  whyNoSecrets
};
