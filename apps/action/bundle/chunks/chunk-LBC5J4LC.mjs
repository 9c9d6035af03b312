import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  EndpointDown,
  excerpt,
  shownUrl
} from "./chunk-HJ6LKXEY.mjs";
import {
  stringify
} from "./chunk-7QBMJTXR.mjs";
import {
  PINNED_MODELS,
  RunningTotal,
  defaultProvider,
  execa,
  promptOf,
  providerNamed
} from "./chunk-7ID4AMS2.mjs";
import {
  BugbotError,
  array,
  boolean,
  fallback,
  getDotPath,
  hideSecrets,
  integer,
  is,
  isLoopback,
  jsonOrUndefined,
  literal,
  looseObject,
  messageOf,
  minValue,
  nullish,
  number,
  object,
  optional,
  pickVariables,
  picklist,
  pipe,
  record,
  safeParse,
  string,
  sumUsage,
  transform,
  truncate,
  union,
  unknown,
  untilAborted,
  variant
} from "./chunk-BE2NIHE6.mjs";

// packages/agent-adapters/src/cli/cli-driver.ts
function isCredentialRefused(status) {
  return status === 401 || status === 403;
}

// packages/agent-adapters/src/claude-code/claude-event-reader.ts
var count = nullish(number(), 0);
var text = fallback(optional(string()), void 0);
var SystemSchema = object({
  type: literal("system"),
  subtype: string(),
  session_id: text,
  error: text,
  error_status: nullish(number(), null)
});
var AssistantSchema = object({
  type: literal("assistant"),
  error: text,
  message: object({
    id: string(),
    content: array(
      object({
        type: string(),
        name: text,
        input: optional(object({ command: text, file_path: text, pattern: text }), {})
      })
    ),
    usage: object({
      input_tokens: count,
      cache_creation_input_tokens: count,
      cache_read_input_tokens: count,
      output_tokens: count
    })
  })
});
var ModelUsageSchema = object({
  inputTokens: count,
  cacheCreationInputTokens: count,
  cacheReadInputTokens: count,
  outputTokens: count,
  costUSD: nullish(number(), null)
});
var ResultSchema = object({
  type: literal("result"),
  subtype: string(),
  is_error: boolean(),
  result: text,
  errors: optional(array(string()), []),
  api_error_status: nullish(number(), null),
  structured_output: optional(unknown()),
  modelUsage: optional(record(string(), ModelUsageSchema), {})
});
var EventSchema = variant("type", [SystemSchema, AssistantSchema, ResultSchema]);
function claudeEventReader({ request, turn }) {
  const counted = /* @__PURE__ */ new Set();
  let lacksLogin = false;
  function readSystem(event) {
    if (event.subtype === "init") turn.conversation = event.session_id ?? turn.conversation;
    if (event.subtype !== "api_retry") return;
    const { error_status: status, error: message = "no reason given" } = event;
    if (isCredentialRefused(status)) turn.outcome = { type: "failure", status, message };
    else request.onActivity(`Retrying the model API (${status ?? "no connection"})`);
  }
  function readAssistant({ message, error }) {
    lacksLogin = error === "authentication_failed";
    for (const { type, name = "Tool", input } of message.content) {
      if (type !== "tool_use" || name === "StructuredOutput") continue;
      const file = input.file_path?.replace(`${request.box.workdir}/`, "");
      request.onActivity(`${name}: ${input.command ?? file ?? input.pattern ?? ""}`);
    }
    if (error !== void 0 || counted.has(message.id)) return;
    counted.add(message.id);
    const { usage } = message;
    const cached = usage.cache_creation_input_tokens + usage.cache_read_input_tokens;
    const spent = {
      inputTokens: usage.input_tokens + cached,
      outputTokens: usage.output_tokens,
      costUsd: null
    };
    turn.seen = turn.seen ? sumUsage([turn.seen, spent]) : spent;
  }
  return (json) => {
    const { success, output: event } = safeParse(EventSchema, json);
    if (!success) return;
    if (event.type === "system") readSystem(event);
    if (event.type === "assistant") readAssistant(event);
    if (event.type === "result") {
      const models = Object.values(event.modelUsage);
      turn.total = sumUsage(models.map(usageOf));
      turn.tokens = tokensOf(models);
      turn.outcome = outcomeOf(event, lacksLogin);
    }
  };
}
function usageOf(model) {
  return {
    inputTokens: model.inputTokens + model.cacheCreationInputTokens + model.cacheReadInputTokens,
    outputTokens: model.outputTokens,
    costUsd: model.costUSD
  };
}
function tokensOf(models) {
  const sum = (kind) => models.reduce((total, model) => total + model[kind], 0);
  return {
    input: sum("inputTokens"),
    output: sum("outputTokens"),
    cacheRead: sum("cacheReadInputTokens"),
    cacheWrite: sum("cacheCreationInputTokens")
  };
}
function outcomeOf(event, lacksLogin) {
  const words = event.result ?? (event.errors.join("; ") || event.subtype);
  if (event.structured_output !== void 0 && !event.is_error) {
    return { type: "reply", reply: event.structured_output };
  }
  if (!event.is_error || event.subtype === "error_max_structured_output_retries") {
    return { type: "prose", text: words };
  }
  const status = event.api_error_status ?? (lacksLogin ? 401 : null);
  return { type: "failure", status, message: words };
}

// packages/agent-adapters/src/claude-code/claude-meter.ts
var InitSchema = object({ subtype: literal("init"), model: string() });
var StreamEventSchema = object({
  type: literal("stream_event"),
  event: variant("type", [
    looseObject({ type: picklist(["message_start", "message_delta"]) }),
    object({
      type: literal("content_block_start"),
      content_block: object({ name: string() })
    })
  ])
});
function claudeMeter(meter, provider) {
  let model;
  let answer = new RunningTotal();
  let callsTool = false;
  function chargeAnswer() {
    meter.charge(model, answer.tokens);
    answer = new RunningTotal();
  }
  return {
    read(json) {
      if (is(InitSchema, json)) model = json.model.replace(/\[\w+\]$/, "");
      const { success, output } = safeParse(StreamEventSchema, json);
      if (!success) return;
      const { event } = output;
      if (event.type === "content_block_start") {
        callsTool = event.content_block.name !== "StructuredOutput";
        return;
      }
      const usage = provider.readUsage(event);
      if (!usage) return;
      if (event.type === "message_start") chargeAnswer();
      answer.raiseTo(usage.tokens);
      if (event.type === "message_delta") {
        chargeAnswer();
        if (callsTool) meter.stopIfSpent();
      }
    },
    /** Charges an answer that broke off, and what only the CLI's total has, such as a compaction. */
    end(total) {
      chargeAnswer();
      if (total) meter.chargeUpTo(model, total);
    }
  };
}

// packages/agent-adapters/src/cli/cli-agent.ts
import { setTimeout as sleep } from "node:timers/promises";

// packages/agent-adapters/src/install/cli-locator.ts
import { access, constants, mkdtemp as mkdtemp2, realpath, rm as rm2, stat as stat2 } from "node:fs/promises";
import { tmpdir } from "node:os";
import path2 from "node:path";

// packages/agent-adapters/src/install/install-cli.ts
import { existsSync } from "node:fs";
import { chmod, mkdir, mkdtemp, readdir, rename, rm, stat, writeFile } from "node:fs/promises";
import path from "node:path";

// packages/agent-adapters/src/install/network-variables.ts
var PROXIES = ["HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY", "http_proxy", "https_proxy", "no_proxy"];
var CERTIFICATES = ["NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE", "SSL_CERT_DIR"];
function networkVariables(env) {
  return pickVariables(env, [...PROXIES, ...CERTIFICATES]);
}

// packages/agent-adapters/src/install/install-cli.ts
var STAGING_PREFIX = "installing-";
var ABANDONED_AFTER_MS = 60 * 60 * 1e3;
var NPM_SETTING = /^npm_config_(registry|@[^:]+:registry|cache|userconfig|globalconfig|cafile|strict[-_]ssl|proxy|https[-_]proxy|noproxy|offline|prefer[-_]offline|fetch[-_]retries)$/i;
function installCli(cli, options, signal) {
  const { command, name, version } = cli;
  const otherAdvice = `install it yourself: npm install --global ${name}@${version}`;
  const probe = (program) => [program, ["--version"]];
  return install(
    { ...cli, label: command, file: `.bin/${command}`, probe, otherAdvice },
    options,
    signal
  );
}
function installLibrary(library, options, signal) {
  const { name, entry } = library;
  const otherAdvice = `check that ${name} has a build for ${process.platform}-${process.arch}`;
  const probe = (module) => [process.execPath, [module]];
  return install(
    { ...library, label: path.basename(name), file: `${name}/${entry}`, probe, otherAdvice },
    options,
    signal
  );
}
async function install(wanted, { env, cacheDir, onProgress }, signal) {
  const agents = path.resolve(cacheDir, "agents");
  const folder = path.join(
    agents,
    `${wanted.label}-${wanted.version}-${process.platform}-${process.arch}`
  );
  const file = path.join(folder, "node_modules", wanted.file);
  if (existsSync(file)) return file;
  onProgress?.({
    type: "info",
    message: `Installing ${wanted.title} ${wanted.version} into ${agents}`
  });
  let staging;
  try {
    await mkdir(agents, { recursive: true });
    staging = await mkdtemp(path.join(agents, STAGING_PREFIX));
    await removeAbandoned(staging);
    await installInto(staging, wanted, env, signal);
    await chmod(staging, 493);
    await rename(staging, folder).catch((error) => {
      if (!existsSync(file)) throw error;
    });
    return file;
  } catch (cause) {
    signal.throwIfAborted();
    const advice = existsSync(folder) ? `Delete the damaged ${folder}` : `Check that npm is on PATH and reaches its registry, and that ${agents} is writable`;
    throw new BugbotError(
      "setup",
      `Could not install ${wanted.title}: ${excerpt(messageOf(cause))}. ${advice}, or ${wanted.otherAdvice}`,
      { cause }
    );
  } finally {
    if (staging) await rm(staging, { recursive: true, force: true, maxRetries: 3 });
  }
}
async function installInto(folder, wanted, env, signal) {
  const npmSettings = Object.keys(env).filter((name) => NPM_SETTING.test(name));
  const run = execa({
    cwd: folder,
    env: {
      ...pickVariables(env, ["PATH", "HOME", "TMPDIR", ...npmSettings]),
      ...networkVariables(env)
    },
    extendEnv: false,
    stdin: "ignore",
    cancelSignal: signal
  });
  const manifest = { private: true, dependencies: { [wanted.name]: wanted.version } };
  await writeFile(path.join(folder, "package.json"), JSON.stringify(manifest));
  await run`npm install --ignore-scripts --include=optional --no-audit --no-fund --loglevel=error`;
  if (wanted.installScript) {
    await run(process.execPath, [
      path.join(folder, "node_modules", wanted.name, wanted.installScript)
    ]);
  }
  await run({ env: { HOME: folder } })(
    ...wanted.probe(path.join(folder, "node_modules", wanted.file))
  );
}
async function removeAbandoned(staging) {
  const parent = path.dirname(staging);
  const limit = (await stat(staging)).mtimeMs - ABANDONED_AFTER_MS;
  for (const name of await readdir(parent)) {
    if (!name.startsWith(STAGING_PREFIX)) continue;
    const folder = path.join(parent, name);
    const stats = await stat(folder).catch(() => null);
    if (stats && stats.mtimeMs < limit) await rm(folder, { recursive: true, force: true });
  }
}

// packages/agent-adapters/src/install/cli-locator.ts
var VERSION_TIMEOUT_MS = 3e4;
var CliLocator = class {
  constructor(cli, options) {
    this.cli = cli;
    this.options = options;
  }
  cli;
  options;
  #search = null;
  async locate(signal) {
    signal.throwIfAborted();
    const search = this.#search ??= { result: this.#find(signal), signal };
    try {
      return await (search.signal === signal ? search.result : untilAborted(search.result, signal));
    } catch (error) {
      signal.throwIfAborted();
      if (!search.signal.aborted) throw error;
      if (this.#search === search) this.#search = null;
      return await this.locate(signal);
    }
  }
  async #find(signal) {
    const { found, description } = await this.#choose(signal);
    this.options.onLocated?.(description);
    const realPath = await realpath(found);
    const install2 = /^.*?\/\.pnpm(?=\/)|^.*\/node_modules(?=\/)/.exec(realPath)?.[0] ?? realPath;
    return { path: found, realPath, install: install2 };
  }
  async #choose(signal) {
    const { cli, options } = this;
    const pinned = `${cli.title} ${cli.version}`;
    const onPath = await findOnPath(cli.command, options.env.PATH);
    const version = onPath && await versionOf(onPath, options, signal);
    if (onPath && version === cli.version) {
      return { found: onPath, description: `${pinned} on PATH is used: ${onPath}.` };
    }
    const other = onPath && `${onPath} (${version ?? "no version"}) is not known to work`;
    try {
      const found = await installCli(cli, options, signal);
      const description = `${pinned} in bugbot's cache is used${other ? `, since ${other}` : ""}.`;
      if (other) options.onProgress?.({ type: "info", message: description });
      return { found, description };
    } catch (error) {
      if (!onPath || !options.mayUseAnyVersion || signal.aborted) throw error;
      const description = `${other}, but is used since ${pinned} could not be installed.`;
      options.onProgress?.({ type: "warning", message: `${description} ${messageOf(error)}` });
      return { found: onPath, description };
    }
  }
};
async function versionOf(program, { env }, signal) {
  const home = await mkdtemp2(path2.join(tmpdir(), "bugbot-version-"));
  try {
    const { failed, stdout } = await execa(program, ["--version"], {
      cwd: home,
      env: { ...pickVariables(env, ["PATH"]), HOME: home },
      extendEnv: false,
      stdin: "ignore",
      reject: false,
      timeout: VERSION_TIMEOUT_MS,
      cancelSignal: signal
    });
    signal.throwIfAborted();
    return failed ? null : /\d{1,9}\.\d+\.\d+[\w.+-]*/.exec(stdout)?.[0] ?? null;
  } finally {
    await rm2(home, { recursive: true, force: true, maxRetries: 3 });
  }
}
async function findOnPath(command, searchPath = "") {
  for (const folder of searchPath.split(path2.delimiter)) {
    const file = path2.join(folder, command);
    if (path2.isAbsolute(folder) && await isProgram(file)) return file;
  }
  return null;
}
async function isProgram(file) {
  try {
    await access(file, constants.X_OK);
    return (await stat2(file)).isFile();
  } catch {
    return false;
  }
}

// packages/agent-adapters/src/install/install-in-box.ts
var INSTALL_TIMEOUT_MS = 10 * 60 * 1e3;
var SCRIPT = `set -e
folder=$1 command=$2 name=$3 version=$4 script=$5
mkdir -p "$folder"
cd "$folder"
if "$command" --version 2>/dev/null | grep -qwF "$version"; then command -v "$command"; exit; fi
npm install --prefix . --ignore-scripts --include=optional --no-audit --no-fund --loglevel=error "$name@$version"
[ -z "$script" ] || node "node_modules/$name/$script"
"node_modules/.bin/$command" --version
echo "$folder/node_modules/.bin/$command"`;
async function installInBox(cli, box, folder) {
  const { title, command, name, version, installScript = "" } = cli;
  let program = "";
  const { exitCode, output } = await box.run({
    program: "sh",
    args: ["-c", SCRIPT, "sh", folder, command, name, version, installScript],
    timeoutMs: INSTALL_TIMEOUT_MS,
    onLine: (line2) => program = line2
  });
  if (exitCode === 0) return program;
  throw new BugbotError(
    "setup",
    `Could not install ${title} in the microVM: "${excerpt(output.slice(-500))}". Use a boxlite-image that has ${name}@${version}, or Node and an npm that reaches its registry.`
  );
}

// packages/agent-adapters/src/cli/loopback-port.ts
function loopbackPort(url) {
  if (!url || !URL.canParse(url)) return null;
  const { hostname, port, protocol } = new URL(url);
  if (!isLoopback(hostname)) return null;
  return Number(port || (protocol === "https:" ? 443 : 80));
}

// packages/agent-adapters/src/no-valid-reply.ts
var NoValidReply = class extends BugbotError {
  constructor(cause) {
    super("provider", `${cause}. Try again, or choose another model.`);
  }
};

// packages/agent-adapters/src/cli/turn-meter.ts
var TurnMeter = class {
  #budget;
  #charged;
  #stop = new AbortController();
  /** Aborts when the CLI must end. */
  signal = this.#stop.signal;
  /** `charged` is for the whole conversation. */
  constructor(budget, charged) {
    this.#budget = budget;
    this.#charged = charged;
  }
  /** Charges what the conversation's totals have grown by, as one request. */
  chargeUpTo(model, totals) {
    const more = this.#charged.raiseTo(totals);
    const promptTokens = promptOf(more);
    if (promptTokens + more.output > 0) this.#budget.charge({ model, promptTokens }, more);
  }
  /** Charges one request. */
  charge(model, { input, output, ...cached }) {
    const before = this.#charged.tokens;
    this.chargeUpTo(model, {
      input: before.input + input,
      output: before.output + output,
      cacheRead: before.cacheRead + cached.cacheRead,
      cacheWrite: before.cacheWrite + cached.cacheWrite,
      cacheWriteHour: before.cacheWriteHour + cached.cacheWriteHour
    });
  }
  /** For when the CLI is about to ask the model again. */
  stopIfSpent() {
    const { exhausted } = this.#budget;
    if (exhausted) this.#stop.abort(new BugbotError("provider", exhausted));
  }
};

// packages/agent-adapters/src/cli/cli-agent.ts
var USUAL_PROMPT_TOKENS = 3e4;
var RATE_LIMIT_WAITS_S = [2, 10, 30, 60, 120];
var CARRY_ON = "A rate limit interrupted you. Carry on with the task.";
var PartialMessageSchema = object({ type: literal("stream_event") });
var CliAgent = class {
  name;
  #locator;
  /** The last total of each conversation, since the CLIs count from its start. */
  #totals = /* @__PURE__ */ new Map();
  #charged = /* @__PURE__ */ new Map();
  #provider;
  #driver;
  #options;
  #programInVm;
  constructor(driver3, options) {
    this.name = driver3.cli.title;
    this.#driver = driver3;
    this.#options = options;
    const { provider } = options.access;
    this.#provider = provider ? providerNamed(provider) : defaultProvider(driver3.api);
    this.#locator = new CliLocator(driver3.cli, {
      ...options,
      mayUseAnyVersion: !options.access.credential
    });
  }
  async ask(request) {
    if (request.box.contained && !this.#options.access.credential) {
      throw new BugbotError(
        "setup",
        `${this.name} has no credential, and cannot reach its own login from a sandbox. ${this.#provider.credentialAdvice}`
      );
    }
    let turn = await this.#runTurn(request);
    for (const seconds of RATE_LIMIT_WAITS_S) {
      if (turn.outcome?.type !== "failure" || turn.outcome.status !== 429) break;
      request.onActivity(`Rate limited; waiting ${seconds} s`);
      await sleep(seconds * 1e3, void 0, { signal: request.signal }).catch(() => {
        request.signal.throwIfAborted();
      });
      const { conversation } = turn;
      const prompt = conversation ? { ...request.prompt, message: CARRY_ON } : request.prompt;
      turn = await this.#runTurn({ ...request, conversation, prompt });
    }
    return this.#answerOf(turn);
  }
  async #runTurn(request) {
    const { conversation } = request;
    const turn = { conversation, outcome: null, total: null, tokens: null, seen: null };
    const { budget, model } = this.#options;
    const charged = this.#charged.get(conversation) ?? new RunningTotal();
    const meter = budget ? new TurnMeter(budget, charged) : null;
    const signal = meter ? AbortSignal.any([request.signal, meter.signal]) : request.signal;
    const run = async (command) => {
      const result = await this.#runCli({ ...request, signal }, turn, command);
      if (result && !turn.outcome) throw this.#crash(result);
    };
    const release = await budget?.reserve({ model, promptTokens: USUAL_PROMPT_TOKENS }, signal).catch((error) => {
      signal.throwIfAborted();
      throw error;
    });
    try {
      await this.#driver.runTurn({
        options: this.#options,
        provider: this.#provider,
        request,
        turn,
        meter,
        run,
        inspect: (args) => this.#inspect({ ...request, signal }, args)
      });
    } finally {
      release?.();
      if (turn.conversation) this.#charged.set(turn.conversation, charged);
      const usage = this.#spentIn(turn);
      if (usage) request.onUsage(usage);
    }
    return turn;
  }
  /** Null where the CLI was stopped because the credential was refused. */
  async #runCli(request, turn, { args, env, input, onEvent }) {
    const { box, signal } = request;
    const launch = await this.#launch(request);
    const isRemote = loopbackPort(this.#options.access.url) === null;
    const refused = new AbortController();
    try {
      return await box.run({
        ...launch,
        args,
        env: {
          ...isRemote && !box.contained ? networkVariables(this.#options.env) : {},
          ...this.#provider.agentVariables(this.#options.access, this.#options.env),
          ...env
        },
        input,
        signal: AbortSignal.any([signal, refused.signal]),
        onLine(line2) {
          const event = jsonOrUndefined(line2);
          if (!is(PartialMessageSchema, event)) request.onTranscript(line2);
          onEvent(event);
          if (turn.outcome?.type === "failure" && isCredentialRefused(turn.outcome.status))
            refused.abort();
        }
      });
    } catch (error) {
      signal.throwIfAborted();
      if (refused.signal.aborted) return null;
      throw error;
    }
  }
  async #inspect(request, args) {
    const { box, signal } = request;
    const lines = [];
    const onLine = (line2) => void lines.push(line2);
    const result = await box.run({ ...await this.#launch(request), args, signal, onLine });
    return result.exitCode === 0 ? lines.join("\n") : result.output;
  }
  async #launch({
    box,
    signal
  }) {
    const { microVm } = this.#options;
    if (microVm) {
      this.#programInVm ??= installInBox(this.#driver.cli, box, microVm.toolsFolder).then(
        async (program) => {
          await this.#driver.checkMicroVm?.(box, program);
          return program;
        }
      );
      return { program: await untilAborted(this.#programInVm, signal) };
    }
    const ports = box.contained ? [this.#modelPort()] : [];
    const cli = await this.#locator.locate(signal);
    return { program: box.contained ? cli.realPath : cli.path, readable: [cli.install], ports };
  }
  #modelPort() {
    const port = loopbackPort(this.#options.access.url);
    if (port !== null) return port;
    throw new BugbotError(
      "setup",
      `${this.name} cannot reach its model, since a sandbox has no network. Give it the loopback URL of a model proxy.`
    );
  }
  #spentIn({ conversation, total, seen }) {
    if (!total || !conversation) return seen;
    const before = this.#totals.get(conversation);
    this.#totals.set(conversation, total);
    if (!before) return total;
    const since = (now, then) => Math.max(0, now - (then ?? 0));
    return {
      inputTokens: since(total.inputTokens, before.inputTokens),
      outputTokens: since(total.outputTokens, before.outputTokens),
      costUsd: total.costUsd === null ? null : since(total.costUsd, before.costUsd)
    };
  }
  #answerOf({ outcome, conversation }) {
    if (outcome?.type === "reply" && conversation) return { reply: outcome.reply, conversation };
    if (outcome?.type !== "failure") {
      const words = outcome?.type === "prose" ? this.#quote(outcome.text) : "";
      throw new NoValidReply(
        `${this.name} ended without the reply that it was asked for${words && `, saying "${words}"`}`
      );
    }
    const isRefused = isCredentialRefused(outcome.status);
    const reason = (isRefused ? this.#options.lastRefusal?.() : void 0) ?? outcome.message;
    const cause = `${outcome.status ? ` (${outcome.status})` : ""}: "${this.#quote(reason)}"`;
    if (isRefused) {
      const credential = this.#options.access.credential ? "credential" : "login";
      throw new BugbotError(
        "access",
        `The model API refused ${this.name}'s ${credential}${cause}. ${this.#provider.credentialAdvice}`
      );
    }
    throw new BugbotError(
      "provider",
      `${this.name} got no answer from the model${cause}. Check model, model-url and the provider's status and limits, then try again.`
    );
  }
  #crash({ exitCode, output }) {
    const ending = exitCode === null ? "was killed" : `exited with code ${exitCode}`;
    return new BugbotError(
      "provider",
      `${this.name} ${ending} before it answered: "${this.#quote(output, "end")}". Run bugbot doctor, which says which CLI is used and tries it.`
    );
  }
  #quote(text2, keep) {
    const { credential } = this.#options.access;
    const hidden = hideSecrets(text2, credential ? [credential.value] : []);
    return excerpt(keep === "end" ? hidden.slice(-500) : hidden);
  }
};

// packages/agent-adapters/src/claude-code/claude-code.ts
var CLI = {
  title: "Claude Code",
  command: "claude",
  name: "@anthropic-ai/claude-code",
  version: "2.1.358",
  installScript: "install.cjs"
};
var EDIT_TOOLS = "Bash,Read,Edit,Write,Grep,Glob";
var TOOL_FLAGS = {
  edit: ["--tools", EDIT_TOOLS, "--allowedTools", EDIT_TOOLS],
  // Allowing Read by name would also allow it outside the checkout.
  read: ["--restricted", "--tools", "Read,Grep,Glob"]
};
var FIXED_FLAGS = [
  ...["--print", "--output-format", "stream-json", "--verbose", "--permission-mode", "dontAsk"],
  // The checkout's hooks, settings, MCP servers and commands are not trusted.
  ...["--setting-sources", "", "--strict-mcp-config", "--disable-slash-commands"],
  // The checkout's path would otherwise come before the instructions, and spoil the prompt cache.
  "--exclude-dynamic-system-prompt-sections"
];
var FIXED_VARIABLES = {
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  CLAUDE_CODE_DISABLE_AUTO_MEMORY: "1",
  // Otherwise `@/path` in an event's text is replaced by that file.
  CLAUDE_CODE_DISABLE_ATTACHMENTS: "1"
};
var driver = { cli: CLI, api: "messages", runTurn };
function claudeCode(options) {
  return new CliAgent(driver, options);
}
async function runTurn(context) {
  const { options, provider } = context;
  const { box, access: access2, prompt, schema, conversation } = context.request;
  const instructions = await box.write(".bugbot/instructions.md", prompt.instructions);
  const meter = context.meter && claudeMeter(context.meter, provider);
  const readEvent = claudeEventReader(context);
  const running = context.run({
    args: [
      ...FIXED_FLAGS,
      ...TOOL_FLAGS[access2],
      ...["--append-system-prompt-file", instructions, "--json-schema", JSON.stringify(schema)],
      ...meter ? ["--include-partial-messages"] : [],
      ...options.model ? [`--model=${options.model}`] : [],
      ...conversation ? [`--resume=${conversation}`] : []
    ],
    env: {
      ...FIXED_VARIABLES,
      ...provider.keyless && pickVariables(options.env, PINNED_MODELS),
      ...loginVariables(options)
    },
    // A leading slash is read as a command, even with commands disabled.
    input: prompt.message.replace(/^\s*\//, "Message:\n$&"),
    onEvent(event) {
      meter?.read(event);
      readEvent(event);
    }
  });
  await running.finally(() => meter?.end(context.turn.tokens));
}
function loginVariables({ access: access2, env }) {
  if (!access2.credential) return pickVariables(env, ["HOME", "USER", "CLAUDE_CONFIG_DIR"]);
  return access2.credential.type === "oauth" ? {} : { CLAUDE_CODE_ATTRIBUTION_HEADER: "0" };
}

// packages/agent-adapters/src/codex/codex-event-reader.ts
var count2 = nullish(number(), 0);
var UsageSchema = pipe(
  object({
    input_tokens: number(),
    output_tokens: number(),
    cached_input_tokens: count2,
    cache_write_input_tokens: count2
  }),
  transform((usage) => ({
    input: usage.input_tokens - usage.cached_input_tokens - usage.cache_write_input_tokens,
    output: usage.output_tokens,
    cacheRead: usage.cached_input_tokens,
    cacheWrite: usage.cache_write_input_tokens
  }))
);
var ItemSchema = variant("type", [
  object({ type: literal("agent_message"), text: string() }),
  object({ type: literal("command_execution"), command: string() }),
  object({ type: literal("file_change"), changes: array(object({ path: string() })) })
]);
var EventSchema2 = variant("type", [
  object({ type: literal("thread.started"), thread_id: string() }),
  object({ type: literal("item.started"), item: ItemSchema }),
  object({ type: literal("item.completed"), item: ItemSchema }),
  object({ type: literal("error"), message: string() }),
  object({ type: literal("turn.completed"), usage: UsageSchema }),
  object({ type: literal("turn.failed"), error: object({ message: string() }) })
]);
var RecordSchema = object({
  payload: object({ info: object({ total_token_usage: UsageSchema }) })
});
function codexEventReader({ request, turn }) {
  let lastMessage = "";
  return (json) => {
    const { success, output: event } = safeParse(EventSchema2, json);
    if (!success) return;
    switch (event.type) {
      case "thread.started":
        turn.conversation = event.thread_id;
        break;
      case "item.started":
        if (event.item.type === "command_execution")
          request.onActivity(`Shell: ${event.item.command}`);
        break;
      case "item.completed":
        if (event.item.type === "agent_message") lastMessage = event.item.text;
        if (event.item.type === "file_change") {
          const files = event.item.changes.map(
            ({ path: path4 }) => path4.replace(`${request.box.workdir}/`, "")
          );
          request.onActivity(`Edit: ${files.join(", ")}`);
        }
        break;
      case "error": {
        const failure = failureOf(event.message);
        if (isCredentialRefused(failure.status)) turn.outcome = { type: "failure", ...failure };
        else request.onActivity(event.message);
        break;
      }
      case "turn.completed": {
        const reply = jsonOrUndefined(lastMessage);
        turn.tokens = event.usage;
        turn.outcome = reply === void 0 ? { type: "prose", text: lastMessage } : { type: "reply", reply };
        break;
      }
      case "turn.failed":
        turn.outcome = { type: "failure", ...failureOf(event.error.message) };
    }
  };
}
function isToolUse(json) {
  const { success, output: event } = safeParse(EventSchema2, json);
  return success && "item" in event && event.item.type !== "agent_message";
}
async function recordedTotal(box, conversation) {
  const script = `grep -hs '"total_token_usage"' "$1"/.codex/sessions/*/*/*/*"$2"*.jsonl | tail -n 1`;
  const result = await box.run({
    program: "/bin/sh",
    args: ["-c", script, "sh", box.home, conversation],
    timeoutMs: 5e3
  }).catch(() => null);
  const record2 = safeParse(RecordSchema, jsonOrUndefined(result?.output ?? ""));
  return record2.success ? record2.output.payload.info.total_token_usage : null;
}
function failureOf(message) {
  const status = /\bstatus:? ([45]\d\d)\b/.exec(message)?.[1];
  return { status: status ? Number(status) : null, message };
}

// packages/agent-adapters/src/codex/codex-home.ts
import { existsSync as existsSync2 } from "node:fs";
import { rm as rm3, symlink } from "node:fs/promises";
import path3 from "node:path";

// packages/agent-adapters/src/codex/model-catalog.ts
var CatalogSchema = object({ models: array(looseObject({ slug: string() })) });
async function catalogSettings({
  provider,
  request,
  inspect
}) {
  const { modelTraits } = provider;
  if (!modelTraits) return {};
  const printed = await inspect(["debug", "models", "--bundled"]);
  const catalog = safeParse(CatalogSchema, jsonOrUndefined(printed));
  if (!catalog.success) {
    throw new BugbotError(
      "setup",
      `Codex did not list its models, which the provider ${provider.name} needs: "${excerpt(printed)}". Run bugbot doctor to check its install.`
    );
  }
  const models = catalog.output.models.map((model) => ({ ...model, ...modelTraits }));
  const file = await request.box.write(".codex/models.json", JSON.stringify({ models }));
  return { model_catalog_json: file };
}

// packages/agent-adapters/src/codex/codex-home.ts
var KEY_VARIABLE = "CODEX_API_KEY";
async function prepareCodexHome(context) {
  const { options, provider, request } = context;
  const ofProvider = {
    ...provider.agentConfig?.(options.access, options.model),
    ...await catalogSettings(context)
  };
  const config = stringify(merged(configuration(options, request), ofProvider));
  const home = path3.dirname(await request.box.write(".codex/config.toml", config));
  if (options.access.credential) return { CODEX_HOME: home };
  const link = path3.join(home, "auth.json");
  await rm3(link, { force: true });
  await symlink(ownLogin(options.env), link);
  return { CODEX_HOME: home };
}
function configuration({ access: access2, model }, { box, prompt }) {
  const provider = {
    name: "bugbot",
    wire_api: "responses",
    base_url: access2.url,
    ...access2.credential ? { env_key: KEY_VARIABLE } : { requires_openai_auth: true }
  };
  return {
    model,
    model_provider: "bugbot",
    model_providers: { bugbot: provider },
    // These are sent ahead of the checkout's path and the message.
    developer_instructions: prompt.instructions,
    approval_policy: "never",
    web_search: "disabled",
    // A login shell would replace the box's PATH.
    allow_login_shell: false,
    project_doc_max_bytes: 0,
    projects: { [box.workdir]: { trust_level: "untrusted" } },
    analytics: { enabled: false },
    skills: { include_instructions: false },
    features: {
      plugins: false,
      apps: false,
      hooks: false,
      shell_snapshot: false,
      unbounded_connection_retries: false
    },
    // The box's environment is an allowlist already, and the project's tests need all of it.
    shell_environment_policy: {
      inherit: "all",
      ignore_default_excludes: true,
      exclude: [KEY_VARIABLE]
    }
  };
}
function merged(base, more) {
  if (!isTable(base) || !isTable(more)) return more;
  const entries = Object.entries(more).map(
    ([key, value]) => [key, merged(base[key], value)]
  );
  return { ...base, ...Object.fromEntries(entries) };
}
function isTable(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function ownLogin(env) {
  const home = env.CODEX_HOME ?? (env.HOME && path3.join(env.HOME, ".codex"));
  const login = home && path3.resolve(home, "auth.json");
  if (login && existsSync2(login)) return login;
  throw new BugbotError(
    "access",
    `Codex has no API key, and no login in ${login ?? "~/.codex/auth.json"}. Set OPENAI_API_KEY, or run: codex login -c cli_auth_credentials_store=file`
  );
}

// packages/agent-adapters/src/codex/codex.ts
var CLI2 = { title: "Codex", command: "codex", name: "@openai/codex", version: "0.177.3" };
var FIXED_FLAGS2 = ["--strict-config", "--json", "--ignore-rules", "--skip-git-repo-check"];
var driver2 = { cli: CLI2, api: "responses", runTurn: runTurn2, checkMicroVm };
function codex(options) {
  if (options.access.credential?.type === "oauth") {
    throw new BugbotError(
      "setup",
      "Codex cannot use a Claude subscription token. Give it an OpenAI API key, or choose the agent claude."
    );
  }
  return new CliAgent(driver2, options);
}
async function runTurn2(context) {
  const { options, request, turn, meter } = context;
  const env = await prepareCodexHome(context);
  const schema = await request.box.write(".bugbot/reply.json", JSON.stringify(request.schema));
  const readEvent = codexEventReader(context);
  const recorded = async () => turn.conversation ? recordedTotal(request.box, turn.conversation) : null;
  let charging;
  const chargeSoFar = async () => {
    const tokens = await recorded();
    if (tokens) meter?.chargeUpTo(options.model, tokens);
    if (!turn.outcome) meter?.stopIfSpent();
    charging = void 0;
  };
  try {
    await context.run({
      args: [
        ...["exec", ...FIXED_FLAGS2, "--output-schema", schema],
        ...["--sandbox", sandboxMode(options, request)],
        ...request.conversation ? ["resume", request.conversation] : [],
        "-"
      ],
      env,
      input: request.prompt.message,
      onEvent(event) {
        readEvent(event);
        if (meter && isToolUse(event)) charging ??= chargeSoFar();
      }
    });
  } finally {
    await charging;
    const tokens = turn.tokens ?? await recorded();
    if (tokens) {
      meter?.chargeUpTo(options.model, tokens);
      turn.total = { inputTokens: promptOf(tokens), outputTokens: tokens.output, costUsd: null };
    }
  }
}
async function checkMicroVm(box, program) {
  const { exitCode, output } = await box.run({ program, args: ["sandbox", "--", "true"] });
  if (exitCode === 0) return;
  throw new BugbotError(
    "setup",
    `Codex's read-only sandbox does not start in the microVM: "${excerpt(output.slice(-500))}". Use a boxlite-image in which bubblewrap works, or choose the agent claude.`
  );
}
function sandboxMode({ microVm }, { box, access: access2 }) {
  if (box.contained && !microVm) return "danger-full-access";
  return access2 === "edit" ? "workspace-write" : "read-only";
}

// node_modules/@valibot/to-json-schema/dist/index.mjs
function addError(errors, message) {
  if (errors) {
    errors.push(message);
    return errors;
  }
  return [message];
}
var ESCAPE_REGEX = /[.*+?^${}()|[\]\\]/g;
function escapeRegExp(string2) {
  return string2.replace(ESCAPE_REGEX, "\\$&");
}
function handleError(message, config) {
  switch (config?.errorMode) {
    case "ignore":
      break;
    case "warn":
      console.warn(message);
      break;
    default:
      throw new Error(message);
  }
}
function isJsonConstValue(value) {
  return typeof value === "boolean" || typeof value === "number" && Number.isFinite(value) || typeof value === "string";
}
function isJsonEnumValues(values) {
  return values.every(isJsonConstValue);
}
var ReferenceMap = class extends Map {
  /**
  * Creates an empty schema reference map.
  */
  constructor() {
    super();
    this.count = 0;
    this.usedIds = /* @__PURE__ */ new Set();
  }
  /**
  * Adds a schema reference and reserves its ID.
  *
  * @param schema The Valibot schema.
  * @param referenceId The reference ID.
  *
  * @returns The reference map.
  */
  set(schema, referenceId) {
    this.usedIds.add(referenceId);
    return super.set(schema, referenceId);
  }
  /**
  * Creates a reference ID that is not yet used.
  *
  * @param definitions The JSON Schema definitions.
  *
  * @returns The unused reference ID.
  */
  createId(definitions) {
    while (this.usedIds.has(`${this.count}`) || `${this.count}` in definitions) this.count++;
    return `${this.count++}`;
  }
};
function getLowerBound(current, value) {
  if (typeof current !== "number" || !Number.isFinite(current) || value > current) return value;
  return current;
}
function getUpperBound(current, value) {
  if (typeof current !== "number" || !Number.isFinite(current) || value < current) return value;
  return current;
}
// @__NO_SIDE_EFFECTS__
function getNotRestriction(current, value) {
  return current !== void 0 ? { anyOf: [current, value] } : value;
}
function intersectEnum(jsonSchema, values) {
  let enumValues = jsonSchema.enum ?? values;
  if (jsonSchema.enum) {
    const valueSet = new Set(values);
    enumValues = enumValues.filter((value) => valueSet.has(value));
  }
  if (enumValues.length) jsonSchema.enum = [...new Set(enumValues)];
  else {
    delete jsonSchema.enum;
    jsonSchema.not = /* @__PURE__ */ getNotRestriction(jsonSchema.not, {});
  }
}
function convertAction(jsonSchema, valibotAction, config) {
  if (config?.ignoreActions?.includes(valibotAction.type)) return jsonSchema;
  let errors;
  switch (valibotAction.type) {
    case "base64":
      jsonSchema.contentEncoding = "base64";
      break;
    case "bic":
    case "cuid2":
    case "decimal":
    case "digits":
    case "domain":
    case "emoji":
    case "hash":
    case "hexadecimal":
    case "hex_color":
    case "isrc":
    case "iso_time_second":
    case "iso_week":
    case "ksuid":
    case "mac":
    case "mac48":
    case "mac64":
    case "nanoid":
    case "octal":
    case "slug":
    case "ulid":
      if (jsonSchema.pattern) errors = addError(errors, `The "${valibotAction.type}" action is not supported in combination with another regex action.`);
      else jsonSchema.pattern = valibotAction.requirement.source;
      break;
    case "description":
      jsonSchema.description = valibotAction.description;
      break;
    case "email":
    case "rfc_email":
      jsonSchema.format = "email";
      break;
    case "ends_with":
      if (jsonSchema.pattern) errors = addError(errors, `The "${valibotAction.type}" action is not supported in combination with another regex action.`);
      else jsonSchema.pattern = `${escapeRegExp(valibotAction.requirement)}$`;
      break;
    case "empty":
      if (jsonSchema.type === "array") jsonSchema.maxItems = 0;
      else {
        if (jsonSchema.type !== "string") errors = addError(errors, `The "${valibotAction.type}" action is not supported on type "${jsonSchema.type}".`);
        jsonSchema.maxLength = 0;
      }
      break;
    case "entries":
      if (!Number.isInteger(valibotAction.requirement) || valibotAction.requirement < 0) {
        errors = addError(errors, 'The requirement of the "entries" action must be a non-negative integer.');
        break;
      }
      jsonSchema.minProperties = getLowerBound(jsonSchema.minProperties, valibotAction.requirement);
      jsonSchema.maxProperties = getUpperBound(jsonSchema.maxProperties, valibotAction.requirement);
      break;
    case "examples":
      if (Array.isArray(jsonSchema.examples)) jsonSchema.examples = [...jsonSchema.examples, ...valibotAction.examples];
      else jsonSchema.examples = valibotAction.examples;
      break;
    case "gt_value":
      if (jsonSchema.type !== "number" && jsonSchema.type !== "integer") {
        errors = addError(errors, `The "gt_value" action is not supported on type "${jsonSchema.type}".`);
        break;
      }
      if (!Number.isFinite(valibotAction.requirement)) {
        errors = addError(errors, 'The requirement of the "gt_value" action is not JSON compatible.');
        break;
      }
      if (config?.target === "openapi-3.0") {
        errors = addError(errors, 'The "gt_value" action is not supported for OpenAPI 3.0.');
        break;
      }
      jsonSchema.exclusiveMinimum = getLowerBound(jsonSchema.exclusiveMinimum, valibotAction.requirement);
      break;
    case "includes":
      if (jsonSchema.pattern) errors = addError(errors, `The "${valibotAction.type}" action is not supported in combination with another regex action.`);
      else jsonSchema.pattern = escapeRegExp(valibotAction.requirement);
      break;
    case "integer":
      jsonSchema.type = "integer";
      break;
    case "ipv4":
      jsonSchema.format = "ipv4";
      break;
    case "ipv6":
      jsonSchema.format = "ipv6";
      break;
    case "iso_date":
      jsonSchema.format = "date";
      break;
    case "iso_date_time":
    case "iso_timestamp":
      jsonSchema.format = "date-time";
      break;
    case "iso_time":
      jsonSchema.format = "time";
      break;
    case "jws_compact":
      if (jsonSchema.pattern) errors = addError(errors, `The "${valibotAction.type}" action is not supported in combination with another regex action.`);
      else jsonSchema.pattern = valibotAction.requirement.source;
      break;
    case "length":
      if (!Number.isInteger(valibotAction.requirement) || valibotAction.requirement < 0) {
        errors = addError(errors, 'The requirement of the "length" action must be a non-negative integer.');
        break;
      }
      if (jsonSchema.type === "array") {
        jsonSchema.minItems = getLowerBound(jsonSchema.minItems, valibotAction.requirement);
        jsonSchema.maxItems = getUpperBound(jsonSchema.maxItems, valibotAction.requirement);
      } else {
        if (jsonSchema.type !== "string") errors = addError(errors, `The "${valibotAction.type}" action is not supported on type "${jsonSchema.type}".`);
        jsonSchema.minLength = getLowerBound(jsonSchema.minLength, valibotAction.requirement);
        jsonSchema.maxLength = getUpperBound(jsonSchema.maxLength, valibotAction.requirement);
      }
      break;
    case "lt_value":
      if (jsonSchema.type !== "number" && jsonSchema.type !== "integer") {
        errors = addError(errors, `The "lt_value" action is not supported on type "${jsonSchema.type}".`);
        break;
      }
      if (!Number.isFinite(valibotAction.requirement)) {
        errors = addError(errors, 'The requirement of the "lt_value" action is not JSON compatible.');
        break;
      }
      if (config?.target === "openapi-3.0") {
        errors = addError(errors, 'The "lt_value" action is not supported for OpenAPI 3.0.');
        break;
      }
      jsonSchema.exclusiveMaximum = getUpperBound(jsonSchema.exclusiveMaximum, valibotAction.requirement);
      break;
    case "max_entries":
      if (!Number.isInteger(valibotAction.requirement) || valibotAction.requirement < 0) {
        errors = addError(errors, 'The requirement of the "max_entries" action must be a non-negative integer.');
        break;
      }
      jsonSchema.maxProperties = getUpperBound(jsonSchema.maxProperties, valibotAction.requirement);
      break;
    case "max_length":
      if (!Number.isInteger(valibotAction.requirement) || valibotAction.requirement < 0) {
        errors = addError(errors, 'The requirement of the "max_length" action must be a non-negative integer.');
        break;
      }
      if (jsonSchema.type === "array") jsonSchema.maxItems = getUpperBound(jsonSchema.maxItems, valibotAction.requirement);
      else {
        if (jsonSchema.type !== "string") errors = addError(errors, `The "${valibotAction.type}" action is not supported on type "${jsonSchema.type}".`);
        jsonSchema.maxLength = getUpperBound(jsonSchema.maxLength, valibotAction.requirement);
      }
      break;
    case "max_value":
      if (jsonSchema.type !== "number" && jsonSchema.type !== "integer") {
        errors = addError(errors, `The "max_value" action is not supported on type "${jsonSchema.type}".`);
        break;
      }
      if (!Number.isFinite(valibotAction.requirement)) {
        errors = addError(errors, 'The requirement of the "max_value" action is not JSON compatible.');
        break;
      }
      jsonSchema.maximum = getUpperBound(jsonSchema.maximum, valibotAction.requirement);
      break;
    case "metadata":
      if (typeof valibotAction.metadata.title === "string") jsonSchema.title = valibotAction.metadata.title;
      if (typeof valibotAction.metadata.description === "string") jsonSchema.description = valibotAction.metadata.description;
      if (Array.isArray(valibotAction.metadata.examples)) if (Array.isArray(jsonSchema.examples)) jsonSchema.examples = [...jsonSchema.examples, ...valibotAction.metadata.examples];
      else jsonSchema.examples = valibotAction.metadata.examples;
      for (const key of Object.keys(valibotAction.metadata)) if (key !== "title" && key !== "description" && key !== "examples" && key !== "__proto__") jsonSchema[key] = valibotAction.metadata[key];
      break;
    case "min_entries":
      if (!Number.isInteger(valibotAction.requirement) || valibotAction.requirement < 0) {
        errors = addError(errors, 'The requirement of the "min_entries" action must be a non-negative integer.');
        break;
      }
      jsonSchema.minProperties = getLowerBound(jsonSchema.minProperties, valibotAction.requirement);
      break;
    case "min_length":
      if (!Number.isInteger(valibotAction.requirement) || valibotAction.requirement < 0) {
        errors = addError(errors, 'The requirement of the "min_length" action must be a non-negative integer.');
        break;
      }
      if (jsonSchema.type === "array") jsonSchema.minItems = getLowerBound(jsonSchema.minItems, valibotAction.requirement);
      else {
        if (jsonSchema.type !== "string") errors = addError(errors, `The "${valibotAction.type}" action is not supported on type "${jsonSchema.type}".`);
        jsonSchema.minLength = getLowerBound(jsonSchema.minLength, valibotAction.requirement);
      }
      break;
    case "min_value":
      if (jsonSchema.type !== "number" && jsonSchema.type !== "integer") {
        errors = addError(errors, `The "min_value" action is not supported on type "${jsonSchema.type}".`);
        break;
      }
      if (!Number.isFinite(valibotAction.requirement)) {
        errors = addError(errors, 'The requirement of the "min_value" action is not JSON compatible.');
        break;
      }
      jsonSchema.minimum = getLowerBound(jsonSchema.minimum, valibotAction.requirement);
      break;
    case "multiple_of":
      jsonSchema.multipleOf = valibotAction.requirement;
      break;
    case "non_empty":
      if (jsonSchema.type === "array") jsonSchema.minItems = getLowerBound(jsonSchema.minItems, 1);
      else {
        if (jsonSchema.type !== "string") errors = addError(errors, `The "${valibotAction.type}" action is not supported on type "${jsonSchema.type}".`);
        jsonSchema.minLength = getLowerBound(jsonSchema.minLength, 1);
      }
      break;
    case "not_value":
      if (!isJsonConstValue(valibotAction.requirement)) {
        errors = addError(errors, 'The requirement of the "not_value" action is not JSON compatible.');
        break;
      }
      jsonSchema.not = /* @__PURE__ */ getNotRestriction(jsonSchema.not, config?.target === "openapi-3.0" ? { enum: [valibotAction.requirement] } : { const: valibotAction.requirement });
      break;
    case "not_values":
      if (!isJsonEnumValues(valibotAction.requirement)) {
        errors = addError(errors, 'A requirement of the "not_values" action is not JSON compatible.');
        break;
      }
      if (valibotAction.requirement.length) jsonSchema.not = /* @__PURE__ */ getNotRestriction(jsonSchema.not, { enum: [...new Set(valibotAction.requirement)] });
      break;
    case "regex":
      if (valibotAction.requirement.flags) errors = addError(errors, "RegExp flags are not supported by JSON Schema.");
      if (jsonSchema.pattern) errors = addError(errors, `The "${valibotAction.type}" action is not supported in combination with another regex action.`);
      else jsonSchema.pattern = valibotAction.requirement.source;
      break;
    case "safe_integer":
      jsonSchema.type = "integer";
      jsonSchema.minimum = getLowerBound(jsonSchema.minimum, Number.MIN_SAFE_INTEGER);
      jsonSchema.maximum = getUpperBound(jsonSchema.maximum, Number.MAX_SAFE_INTEGER);
      break;
    case "starts_with":
      if (jsonSchema.pattern) errors = addError(errors, `The "${valibotAction.type}" action is not supported in combination with another regex action.`);
      else jsonSchema.pattern = `^${escapeRegExp(valibotAction.requirement)}`;
      break;
    case "title":
      jsonSchema.title = valibotAction.title;
      break;
    case "url":
      jsonSchema.format = "uri";
      break;
    case "uuid":
      jsonSchema.format = "uuid";
      break;
    case "value":
      if (!isJsonConstValue(valibotAction.requirement)) {
        errors = addError(errors, 'The requirement of the "value" action is not JSON compatible.');
        break;
      }
      if (config?.target === "openapi-3.0") intersectEnum(jsonSchema, [valibotAction.requirement]);
      else if ("const" in jsonSchema && jsonSchema.const !== valibotAction.requirement) errors = addError(errors, `The "${valibotAction.type}" action is not supported in combination with a different "const" restriction.`);
      else jsonSchema.const = valibotAction.requirement;
      break;
    case "values":
      if (!isJsonEnumValues(valibotAction.requirement)) {
        errors = addError(errors, 'A requirement of the "values" action is not JSON compatible.');
        break;
      }
      intersectEnum(jsonSchema, valibotAction.requirement);
      break;
    default:
      errors = addError(errors, `The "${valibotAction.type}" action cannot be converted to JSON Schema.`);
  }
  if (config?.overrideAction) {
    const actionOverride = config.overrideAction({
      valibotAction,
      jsonSchema,
      errors
    });
    if (actionOverride) return { ...actionOverride };
  }
  if (errors) for (const message of errors) handleError(message, config);
  return jsonSchema;
}
function flattenPipe(pipe2) {
  return pipe2.flatMap((item) => "pipe" in item ? flattenPipe(item.pipe) : item);
}
function getDefinitionRef(referenceId) {
  return `#/$defs/${referenceId.replaceAll("~", "~0").replaceAll("/", "~1")}`;
}
function convertSchema(jsonSchema, valibotSchema, config, context, skipRef = false) {
  if (!skipRef) {
    const referenceId = context.referenceMap.get(valibotSchema);
    if (referenceId) {
      jsonSchema.$ref = getDefinitionRef(referenceId);
      if (config?.overrideRef) {
        const refOverride = config.overrideRef({
          ...context,
          referenceId,
          valibotSchema,
          jsonSchema
        });
        if (refOverride) jsonSchema.$ref = refOverride;
      }
      return jsonSchema;
    }
  }
  if ("pipe" in valibotSchema) {
    const flatPipe = flattenPipe(valibotSchema.pipe);
    let startIndex = 0;
    let stopIndex = flatPipe.length - 1;
    if (config?.typeMode === "input") {
      const inputStopIndex = flatPipe.slice(1).findIndex((item) => item.kind === "schema" || item.kind === "transformation" && (item.type === "find_item" || item.type === "map_items" || item.type === "parse_boolean" || item.type === "parse_json" || item.type === "raw_transform" || item.type === "reduce_items" || item.type === "stringify_json" || item.type === "to_bigint" || item.type === "to_boolean" || item.type === "to_date" || item.type === "to_number" || item.type === "to_string" || item.type === "transform"));
      if (inputStopIndex !== -1) stopIndex = inputStopIndex;
    } else if (config?.typeMode === "output") {
      const outputStartIndex = flatPipe.findLastIndex((item) => item.kind === "schema");
      if (outputStartIndex !== -1) startIndex = outputStartIndex;
    }
    for (let index = startIndex; index <= stopIndex; index++) {
      const valibotPipeItem = flatPipe[index];
      if (valibotPipeItem.kind === "schema") {
        if (index > startIndex) handleError('Set the "typeMode" config to "input" or "output" to convert pipelines with multiple schemas.', config);
        jsonSchema = convertSchema(jsonSchema, valibotPipeItem, config, context, true);
      } else jsonSchema = convertAction(jsonSchema, valibotPipeItem, config);
    }
    return jsonSchema;
  }
  let errors;
  switch (valibotSchema.type) {
    case "boolean":
      jsonSchema.type = "boolean";
      break;
    case "null":
      if (config?.target === "openapi-3.0") jsonSchema.enum = [null];
      else jsonSchema.type = "null";
      break;
    case "number":
      jsonSchema.type = "number";
      break;
    case "string":
      jsonSchema.type = "string";
      break;
    case "array":
      jsonSchema.type = "array";
      jsonSchema.items = convertSchema({}, valibotSchema.item, config, context);
      break;
    case "tuple":
    case "tuple_with_rest":
    case "loose_tuple":
    case "strict_tuple":
      jsonSchema.type = "array";
      if (config?.target === "openapi-3.0") {
        jsonSchema.items = { anyOf: [] };
        jsonSchema.minItems = valibotSchema.items.length;
        for (const item of valibotSchema.items) jsonSchema.items.anyOf.push(convertSchema({}, item, config, context));
        if (valibotSchema.type === "tuple_with_rest") jsonSchema.items.anyOf.push(convertSchema({}, valibotSchema.rest, config, context));
        else if (valibotSchema.type === "strict_tuple" || valibotSchema.type === "tuple") jsonSchema.maxItems = valibotSchema.items.length;
      } else if (config?.target === "draft-2020-12") {
        jsonSchema.prefixItems = [];
        jsonSchema.minItems = valibotSchema.items.length;
        for (const item of valibotSchema.items) jsonSchema.prefixItems.push(convertSchema({}, item, config, context));
        if (valibotSchema.type === "tuple_with_rest") jsonSchema.items = convertSchema({}, valibotSchema.rest, config, context);
        else if (valibotSchema.type === "strict_tuple") jsonSchema.items = false;
      } else {
        jsonSchema.items = [];
        jsonSchema.minItems = valibotSchema.items.length;
        for (const item of valibotSchema.items) jsonSchema.items.push(convertSchema({}, item, config, context));
        if (valibotSchema.type === "tuple_with_rest") jsonSchema.additionalItems = convertSchema({}, valibotSchema.rest, config, context);
        else if (valibotSchema.type === "strict_tuple") jsonSchema.additionalItems = false;
      }
      break;
    case "object":
    case "object_with_rest":
    case "loose_object":
    case "strict_object":
      jsonSchema.type = "object";
      jsonSchema.properties = {};
      jsonSchema.required = [];
      for (const key in valibotSchema.entries) {
        const entry = valibotSchema.entries[key];
        jsonSchema.properties[key] = convertSchema({}, entry, config, context);
        if (entry.type !== "exact_optional" && entry.type !== "nullish" && entry.type !== "optional") jsonSchema.required.push(key);
      }
      if (valibotSchema.type === "object_with_rest") jsonSchema.additionalProperties = convertSchema({}, valibotSchema.rest, config, context);
      else if (valibotSchema.type === "strict_object") jsonSchema.additionalProperties = false;
      break;
    case "record":
      if (config?.target === "openapi-3.0" && "pipe" in valibotSchema.key) errors = addError(errors, 'The "record" schema with a schema for the key that contains a "pipe" cannot be converted to JSON Schema.');
      if (valibotSchema.key.type !== "string") errors = addError(errors, `The "record" schema with the "${valibotSchema.key.type}" schema for the key cannot be converted to JSON Schema.`);
      jsonSchema.type = "object";
      if (config?.target !== "openapi-3.0") jsonSchema.propertyNames = convertSchema({}, valibotSchema.key, config, context);
      jsonSchema.additionalProperties = convertSchema({}, valibotSchema.value, config, context);
      break;
    case "any":
    case "unknown":
      break;
    case "never":
      jsonSchema.not = {};
      break;
    case "nullable":
    case "nullish":
      if (config?.target === "openapi-3.0") {
        const innerSchema = convertSchema({}, valibotSchema.wrapped, config, context);
        Object.assign(jsonSchema, innerSchema);
        jsonSchema.nullable = true;
      } else jsonSchema.anyOf = [convertSchema({}, valibotSchema.wrapped, config, context), { type: "null" }];
      if (valibotSchema.default !== void 0) jsonSchema.default = typeof valibotSchema.default === "function" ? valibotSchema.default() : valibotSchema.default;
      break;
    case "exact_optional":
    case "optional":
    case "undefinedable":
      jsonSchema = convertSchema(jsonSchema, valibotSchema.wrapped, config, context);
      if (valibotSchema.default !== void 0) jsonSchema.default = typeof valibotSchema.default === "function" ? valibotSchema.default() : valibotSchema.default;
      break;
    case "literal":
      if (!isJsonConstValue(valibotSchema.literal)) {
        errors = addError(errors, 'The value of the "literal" schema is not JSON compatible.');
        break;
      }
      if (config?.target === "openapi-3.0") jsonSchema.enum = [valibotSchema.literal];
      else jsonSchema.const = valibotSchema.literal;
      break;
    case "enum":
    case "picklist": {
      const options = valibotSchema.options;
      if (!options.every((option) => typeof option === "string" || typeof option === "number" && Number.isFinite(option))) {
        errors = addError(errors, `An option of the "${valibotSchema.type}" schema is not JSON compatible.`);
        break;
      }
      jsonSchema.enum = options;
      if (options.every((option) => typeof option === "string")) jsonSchema.type = "string";
      else if (options.every((option) => typeof option === "number")) jsonSchema.type = "number";
      else if (config?.target !== "openapi-3.0") jsonSchema.type = ["string", "number"];
      break;
    }
    case "union":
      jsonSchema.anyOf = valibotSchema.options.map((option) => convertSchema({}, option, config, context));
      break;
    case "variant":
      jsonSchema.oneOf = valibotSchema.options.map((option) => convertSchema({}, option, config, context));
      break;
    case "intersect":
      jsonSchema.allOf = valibotSchema.options.map((option) => convertSchema({}, option, config, context));
      break;
    case "lazy": {
      let wrappedValibotSchema = context.getterMap.get(valibotSchema.getter);
      if (!wrappedValibotSchema) {
        wrappedValibotSchema = valibotSchema.getter(void 0);
        context.getterMap.set(valibotSchema.getter, wrappedValibotSchema);
      }
      let referenceId = context.referenceMap.get(wrappedValibotSchema);
      if (!referenceId) {
        referenceId = context.referenceMap.createId(context.definitions);
        context.referenceMap.set(wrappedValibotSchema, referenceId);
        context.definitions[referenceId] = convertSchema({}, wrappedValibotSchema, config, context, true);
      }
      jsonSchema.$ref = getDefinitionRef(referenceId);
      if (config?.overrideRef) {
        const refOverride = config.overrideRef({
          ...context,
          referenceId,
          valibotSchema: wrappedValibotSchema,
          jsonSchema
        });
        if (refOverride) jsonSchema.$ref = refOverride;
      }
      break;
    }
    default:
      errors = addError(errors, `The "${valibotSchema.type}" schema cannot be converted to JSON Schema.`);
  }
  if (config?.overrideSchema) {
    const schemaOverride = config.overrideSchema({
      ...context,
      referenceId: context.referenceMap.get(valibotSchema),
      valibotSchema,
      jsonSchema,
      errors
    });
    if (schemaOverride) return { ...schemaOverride };
  }
  if (errors) for (const message of errors) handleError(message, config);
  return jsonSchema;
}
var store;
function getGlobalDefs() {
  return store;
}
function toJsonSchema(schema, config) {
  const context = {
    definitions: {},
    referenceMap: new ReferenceMap(),
    getterMap: /* @__PURE__ */ new Map()
  };
  const definitions = config?.definitions ?? getGlobalDefs();
  if (definitions) {
    for (const key in definitions) context.referenceMap.set(definitions[key], key);
    for (const key in definitions) context.definitions[key] = convertSchema({}, definitions[key], config, context, true);
  }
  const jsonSchema = convertSchema({}, schema, config, context);
  const target = config?.target ?? "draft-07";
  if (target === "draft-2020-12") jsonSchema.$schema = "https://json-schema.org/draft/2020-12/schema";
  else if (target === "draft-07") jsonSchema.$schema = "http://json-schema.org/draft-07/schema#";
  if (context.referenceMap.size) jsonSchema.$defs = context.definitions;
  return jsonSchema;
}

// packages/agent-adapters/src/ask-agent.ts
async function askAgent(agent, schema, request) {
  const { reply, conversation } = await agent.ask({ ...request, schema: replySchema(schema) });
  const result = safeParse(schema, reply);
  if (result.success) return { reply: result.output, conversation };
  const problems = result.issues.map(
    (issue) => `${getDotPath(issue) ?? "reply"}: ${issue.message}`
  );
  throw new NoValidReply(`${agent.name} gave an invalid reply (${excerpt(problems.join("; "))})`);
}
function replySchema(schema) {
  const converted = toJsonSchema(schema, {
    typeMode: "input",
    // What JSON Schema cannot say, such as a custom check, is still checked on the reply.
    errorMode: "ignore",
    // OpenAI's strict mode refuses an object that allows other keys.
    overrideSchema: ({ jsonSchema }) => jsonSchema.properties ? { ...jsonSchema, additionalProperties: false } : void 0
  });
  return { ...converted, $schema: void 0 };
}

// packages/agent-adapters/src/openai-compatible/with-fallbacks.ts
var SKIP_MS = 3e5;
var LAST_READER_OUTAGES = 3;
function withFallbacks(readers, settings) {
  const links = readers.map((reader) => ({ reader, outages: 0 }));
  return {
    async ask(schema, question) {
      const failures = [];
      for (const [index, link] of links.entries()) {
        if (link.skipped && !link.skipped.expiry.aborted) {
          failures.push(link.skipped.error);
          continue;
        }
        const isLast = index === links.length - 1;
        const name = index === 0 ? question.name : `${question.name}-fallback-${index}`;
        try {
          const reply = await link.reader.ask(schema, { ...question, name });
          link.outages = 0;
          return reply;
        } catch (error) {
          if (!isModelFailure(error) || question.signal.aborted || settings.budget.exhausted) {
            throw error;
          }
          link.outages = error instanceof EndpointDown ? link.outages + 1 : 0;
          if (link.outages >= (isLast ? LAST_READER_OUTAGES : 1)) {
            link.skipped = { error, expiry: AbortSignal.timeout(SKIP_MS) };
          }
          failures.push(error);
          if (!isLast) settings.onFallback(error);
        }
      }
      throw new BugbotError(
        failures.every(({ kind }) => kind === "access") ? "access" : "provider",
        failures.map(({ message }) => message).join(" Then: ")
      );
    },
    async close() {
      await Promise.all(readers.map((reader) => reader.close()));
    }
  };
}
function isModelFailure(error) {
  return error instanceof BugbotError && ["provider", "access"].includes(error.kind);
}

// packages/agent-adapters/src/openai-compatible/complete-within.ts
var BYTES_A_TOKEN = { least: 3, most: 4 };
async function completeWithin(budget, client, request, { bytes, signal }) {
  const billed = { model: request.model, isLocal: client.isLocal, promptTokens: tokensIn(bytes) };
  const release = await budget.reserve(billed, signal);
  try {
    const completion = await client.complete(request, signal, () => {
      budget.charge(billed, { input: billed.promptTokens, output: 0 });
    });
    const { usage, choices } = completion;
    const promptTokens = (usage?.prompt_tokens ?? 0) || billed.promptTokens;
    const output = (usage?.completion_tokens ?? 0) || tokensIn(bytesOf(choices[0].message));
    const cached = usage?.prompt_tokens_details;
    const cacheRead = Math.min(promptTokens, cached?.cached_tokens ?? 0);
    const cacheWrite = Math.min(promptTokens - cacheRead, cached?.cache_write_tokens ?? 0);
    const tokens = { input: promptTokens - cacheRead - cacheWrite, output, cacheRead, cacheWrite };
    budget.charge({ ...billed, promptTokens }, tokens);
    return { completion, tokens };
  } finally {
    release();
  }
}
function bytesOf(value) {
  return Buffer.byteLength(JSON.stringify(value));
}
function tokensIn(bytes) {
  return Math.ceil(bytes / BYTES_A_TOKEN.least);
}

// packages/agent-adapters/src/openai-compatible/json-objects.ts
var MAX_UNCLOSED_OBJECTS = 20;
function jsonObjects(text2) {
  const marks = /<\/?think>|\{(?=\s*")/g;
  let objects = [];
  let unclosed = 0;
  for (let mark; (mark = marks.exec(text2)) && unclosed < MAX_UNCLOSED_OBJECTS; ) {
    if (mark[0] === "</think>") {
      objects = [];
    } else if (mark[0] === "<think>") {
      const close = text2.indexOf("</think>", mark.index);
      if (close < 0) break;
      marks.lastIndex = close + 1;
    } else {
      const end = endOfObject(text2, mark.index);
      const object2 = end === null ? void 0 : jsonOrUndefined(text2.slice(mark.index, end));
      if (object2 !== void 0) objects.push(object2);
      if (end === null) unclosed++;
      else marks.lastIndex = end;
    }
  }
  return objects;
}
function endOfObject(text2, start) {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text2.length; at++) {
    const character = text2[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === "\\" ? 1 : 0;
    else if (character === "{") depth++;
    else if (character === "}" && --depth === 0) return at + 1;
  }
  return null;
}

// packages/agent-adapters/src/openai-compatible/final-reply.ts
function finalReply(schema, text2, model) {
  const results = jsonObjects(text2).map((object2) => safeParse(schema, object2)).reverse();
  const valid = results.find(({ success }) => success);
  if (valid) return valid.output;
  const problems = results[0]?.issues?.map(
    (issue) => `${getDotPath(issue) ?? "reply"}: ${issue.message}`
  );
  let cause = "gave an empty reply";
  if (problems) cause = `gave an invalid reply (${excerpt(problems.join("; "))})`;
  else if (text2.trim()) cause = `answered in prose, without valid JSON (${excerpt(text2)})`;
  throw new BugbotError("provider", `${model} ${cause}. Try again, or choose a stronger model.`);
}

// packages/agent-adapters/src/openai-compatible/read-file-lines.ts
var MAX_LINES = 400;
var MAX_LINE_LENGTH = 2e3;
var MAX_RESULT_BYTES = 48e3;
var READ_FILE_LINES = {
  name: "read_file_lines",
  description: `Reads up to ${MAX_LINES} numbered lines of a text file in the repository.`,
  parameters: {
    type: "object",
    properties: {
      path: { type: "string", description: "From the repository's root, such as src/app.js." },
      start_line: { type: "integer", description: "The first line, counted from 1." },
      end_line: { type: "integer", description: "The last line." }
    },
    required: ["path", "start_line", "end_line"],
    additionalProperties: false
  }
};
var line = pipe(
  union([number(), string()]),
  transform(Number),
  integer(),
  minValue(1)
);
var ArgumentsSchema = object({
  path: string(),
  start_line: nullish(line, 1),
  end_line: nullish(line, Number.MAX_SAFE_INTEGER)
});
async function readFileLines(call, readText, room) {
  if (call.name !== READ_FILE_LINES.name) return "Refused: the only tool is read_file_lines.";
  const given = safeParse(ArgumentsSchema, jsonOrUndefined(call.arguments));
  if (!given.success || given.output.end_line < given.output.start_line) {
    return "Refused: give a JSON object with path, start_line and end_line, where 1 <= start_line <= end_line.";
  }
  const { path: path4, start_line: start, end_line: end } = given.output;
  if (path4.startsWith("/") || path4.split("/").includes("..")) {
    return "Refused: give a path from the repository's root, without a leading / or any '..'.";
  }
  const text2 = await readText(path4.replace(/^\.\//, ""));
  if (text2 === null) {
    return "Refused: the commit has no such file, or it is a link, binary or over 10 MB.";
  }
  const lines = text2.split(/\r?\n/);
  if (lines.at(-1) === "") lines.pop();
  if (start > lines.length) return `Refused: the file has ${lines.length} lines.`;
  const shown = [];
  let left = Math.min(room, MAX_RESULT_BYTES);
  for (const content of lines.slice(start - 1, Math.min(end, start - 1 + MAX_LINES))) {
    const numbered = `${start + shown.length}: ${truncate(content, MAX_LINE_LENGTH)}`;
    left -= Buffer.byteLength(numbered) + 1;
    if (left < 0) break;
    shown.push(numbered);
  }
  if (shown.length === 0) return "Refused: the context is full. Give your final reply.";
  const cut = left < 0 ? " (no more fit)" : "";
  const heading = `Lines ${start}-${start + shown.length - 1} of ${lines.length}${cut}:`;
  return [heading, ...shown].join("\n");
}

// packages/agent-adapters/src/openai-compatible/conversation.ts
var MAX_ROUNDS = 24;
var MAX_CALLS_A_ROUND = 16;
var REPLY_TOKENS = 4096;
var TOOLS = [{ type: "function", function: READ_FILE_LINES }];
var LAST_CALL = "\n\nYou can read no more. Give your final reply now.";
async function converse(client, { readText, contextSize, budget }, schema, { prompt, signal, onActivity, log }) {
  const model = await client.model(signal);
  const messages = [];
  let bytes = bytesOf(TOOLS);
  const add = (message, items) => {
    messages.push({ ...message, ...items && { items } });
    bytes += bytesOf(message);
    log(message);
  };
  add({ role: "system", content: `${prompt.instructions}

${replyRules(schema)}` });
  add({ role: "user", content: prompt.message });
  checkFit(bytes, contextSize);
  const maxBytes = (contextSize - Math.min(REPLY_TOKENS, contextSize / 4)) * BYTES_A_TOKEN.least;
  for (let round = 1, mayRead = true; ; round++) {
    const request = {
      model,
      messages,
      tools: TOOLS,
      ...!mayRead && { tool_choice: "none" }
    };
    const { completion, tokens } = await completeWithin(budget, client, request, { bytes, signal });
    const { choices, usage, items } = completion;
    const [{ message, finish_reason }] = choices;
    log({ model, finish_reason, tokens });
    if (usage) bytes = Math.max(bytes, usage.prompt_tokens * BYTES_A_TOKEN.least);
    const calls = message.tool_calls.map((call, index) => ({
      ...call,
      type: "function",
      id: call.id || `call_${round}_${index}`
    }));
    add({ ...message, role: "assistant", tool_calls: calls }, items);
    checkFinish(completion, model);
    if (calls.length === 0) return finalReply(schema, message.content, model);
    if (!mayRead) {
      const text2 = `${model} went on reading when it had to reply. Choose a stronger model, or raise context-size.`;
      throw new BugbotError("provider", text2);
    }
    for (const [index, { id, function: call }] of calls.entries()) {
      onActivity?.(excerpt(`${call.name}: ${call.arguments}`));
      const result = index < MAX_CALLS_A_ROUND ? await readFileLines(call, readText, maxBytes - bytes) : `Refused: at most ${MAX_CALLS_A_ROUND} calls at once.`;
      mayRead = round < MAX_ROUNDS && bytes + result.length < maxBytes;
      add({ role: "tool", tool_call_id: id, content: mayRead ? result : result + LAST_CALL });
    }
  }
}
function replyRules(schema) {
  const jsonSchema = toJsonSchema(schema, { typeMode: "input", errorMode: "ignore" });
  return [
    `Your only tool is read_file_lines, for at most ${MAX_ROUNDS} rounds.`,
    "Your final reply is a message that holds one JSON object and nothing else. Its JSON Schema:",
    JSON.stringify({ ...jsonSchema, $schema: void 0 })
  ].join("\n");
}
function checkFit(bytes, contextSize) {
  const tokens = Math.ceil(bytes / BYTES_A_TOKEN.most);
  if (tokens <= contextSize) return;
  const message = `The question takes about ${tokens} tokens, and context-size is ${contextSize}. Raise it, and the server's context with it.`;
  throw new BugbotError("provider", message);
}
function checkFinish({ choices, failure }, model) {
  if (failure !== void 0) {
    const message = `${model} failed while it answered (${excerpt(failure)}). Try again.`;
    throw new BugbotError("provider", message);
  }
  const reason = choices[0].finish_reason;
  if (reason === "length") {
    const message = `The reply of ${model} was cut off. Raise the server's context or output limit, or lower context-size.`;
    throw new BugbotError("provider", message);
  }
  if (reason === "content_filter") {
    const message = `The provider's content filter stopped ${model}. Relax it, or choose another model.`;
    throw new BugbotError("provider", message);
  }
}

// packages/agent-adapters/src/openai-compatible/endpoint-reader.ts
function endpointReader(endpoint, settings) {
  const connect = async () => new (await import("./chat-client-XCJQY6WG.mjs")).ChatClient(endpoint, settings.env);
  let client;
  return {
    async ask(schema, question) {
      const timeout = AbortSignal.timeout(Math.min(settings.timeoutMs, 2 ** 31 - 1));
      const signal = AbortSignal.any([question.signal, timeout]);
      const lines = [];
      const log = (entry) => void lines.push(`${JSON.stringify(entry)}
`);
      try {
        const connected = await (client ??= connect());
        const reply = converse(connected, settings, schema, { ...question, signal, log });
        return await untilAborted(reply, signal);
      } catch (error) {
        question.signal.throwIfAborted();
        if (!timeout.aborted) throw error;
        const message = `The model at ${shownUrl(endpoint.url)} ran out of time. issue-timeout gives it more.`;
        throw new EndpointDown("provider", message);
      } finally {
        await settings.onTranscript(question.name, lines.join(""));
      }
    },
    async close() {
      await (await client?.catch(() => null))?.close();
    }
  };
}

export {
  NoValidReply,
  askAgent,
  installLibrary,
  claudeCode,
  codex,
  endpointReader,
  withFallbacks
};
