import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  fallbackProfiles,
  meteredReader,
  primaryEndpoint,
  profileEndpoint,
  validatorProfiles
} from "./chunk-QX3MTFIL.mjs";
import {
  chargedAgent,
  cliAgent,
  installOptions,
  openSandbox
} from "./chunk-MHP4KEGB.mjs";
import {
  parseNote
} from "./chunk-L6KXGAEO.mjs";
import {
  sentrySource
} from "./chunk-BP5BEBTG.mjs";
import {
  credentialVariables,
  modelCredential,
  providerFor,
  showHidden
} from "./chunk-ONTPJGU5.mjs";
import {
  askAgent,
  installLibrary,
  withFallbacks
} from "./chunk-LBC5J4LC.mjs";
import {
  milliseconds
} from "./chunk-F3JCVSBG.mjs";
import {
  shownUrl
} from "./chunk-HJ6LKXEY.mjs";
import {
  BOXLITE_SDK,
  FrameMapper,
  MicroVm,
  pLimit
} from "./chunk-7ID4AMS2.mjs";
import {
  BugbotError,
  hideSecrets,
  isAtLeast,
  isLocalUrl,
  messageOf,
  nullable,
  object,
  safeLine,
  safeParse,
  safeProse,
  string
} from "./chunk-BE2NIHE6.mjs";

// packages/bugbot/src/models/ask-in-box.ts
var MAX_TRANSCRIPT_LENGTH = 8e6;
var MAX_TIMER_MS = 2 ** 31 - 1;
function askInBox(agent, openBox, { options, budget, onTranscript }) {
  return async (schema, { name, prompt, signal, onActivity = () => void 0 }) => {
    if (budget.exhausted) throw new BugbotError("provider", budget.exhausted);
    const box = await openBox(signal);
    const timeout = AbortSignal.timeout(Math.min(milliseconds(options.issueTimeout), MAX_TIMER_MS));
    let transcript = "";
    try {
      const { reply } = await askAgent(agent, schema, {
        ...{ box, prompt, onActivity, access: "read", conversation: null },
        signal: AbortSignal.any([signal, timeout]),
        onUsage: (usage) => budget.record(usage),
        onTranscript: (line) => {
          if (transcript.length < MAX_TRANSCRIPT_LENGTH) transcript += `${line}
`;
        }
      });
      return reply;
    } catch (error) {
      if (!timeout.aborted) throw error;
      throw new BugbotError("provider", "The model ran out of time. issue-timeout gives it more.");
    } finally {
      await box.close();
      await onTranscript(name, transcript);
    }
  };
}

// packages/bugbot/src/models/box-reader.ts
function boxReader(job, agent, settings) {
  const { options, commit } = settings;
  let sandbox;
  let checkout;
  const checkOut = async () => job.repository.checkout(commit, await job.repository.utf16AsUtf8(commit));
  const openBox = async () => {
    const opened = await (sandbox ??= openSandbox(job, options));
    const { dir } = await (checkout ??= checkOut());
    return opened.open({ checkout: dir, readOnly: true, services: false });
  };
  return {
    ask: askInBox(agent, openBox, settings),
    async close() {
      await (await checkout?.catch(() => null))?.remove();
    }
  };
}

// packages/bugbot/src/models/boxlite-reader.ts
import path from "node:path";
function boxliteReader(job, { options, budget, archive, onTranscript }) {
  const provider = providerFor(options);
  if (provider.keyless) {
    throw new BugbotError(
      "setup",
      `The provider ${provider.name} works only through bugbot's model proxy, which a BoxLite microVM cannot reach. Set sandbox to bubblewrap, and give no BoxLite key.`
    );
  }
  const credential = modelCredential(job, options);
  if (!credential) {
    throw new BugbotError(
      "setup",
      `There is no model credential for ${options.agent}, and a microVM cannot reach its own login. Set ${credentialVariables(options)}.`
    );
  }
  const install = installOptions(job);
  const apiKey = job.credentials.boxliteApiKey;
  const microVm = new MicroVm({
    host: apiKey ? { url: options.boxliteUrl, apiKey } : { homeDir: path.join(install.cacheDir, "boxlite") },
    image: options.boxliteImage,
    sdk: (signal) => installLibrary(BOXLITE_SDK, install, signal),
    archive,
    signal: job.signal
  });
  job.defer(() => microVm.close());
  const access = { provider: provider.name, url: options.modelUrl, credential };
  const agent = chargedAgent(job, options, { access, microVm, budget });
  return {
    ask: askInBox(agent, (signal) => microVm.open(signal), {
      options,
      budget,
      onTranscript: (name, text) => onTranscript(name, hideSecrets(text, job.secrets))
    }),
    close: () => microVm.close()
  };
}

// packages/bugbot/src/models/open-reader.ts
function openReader(job, settings) {
  const { options } = settings;
  const fallbacks = fallbackProfiles(options.fallbackModels).map(
    (profile) => readerAt(profileEndpoint(job, options, profile), job, settings)
  );
  return chain([primaryReader(job, settings), ...fallbacks], job, settings);
}
function openValidators(job, settings, primary) {
  const validators = validatorProfiles(settings.options.validators).map((profile) => {
    const reader = readerAt(profileEndpoint(job, settings.options, profile), job, settings);
    return { least: profile.severity, reader: chain([reader], job, settings) };
  });
  return (severity) => validators.find(({ least }) => isAtLeast(severity, least))?.reader ?? primary;
}
function readerIdentity({ agent, provider, model, modelUrl }) {
  return [agent, provider, model, modelUrl && shownUrl(modelUrl)].filter(Boolean).join(" ");
}
function isLocalModel(options) {
  const { agent, modelUrl } = options;
  const mayBeLocal = agent === "openai-compatible" || providerFor(options).isFreeLocally === true;
  return mayBeLocal && modelUrl !== void 0 && isLocalUrl(modelUrl);
}
function primaryReader(job, settings) {
  const { options, budget, commit, out, agent } = settings;
  const inBox = { options, budget, commit, onTranscript: transcriptWriter(job, out) };
  if (agent) return boxReader(job, agent, inBox);
  if (options.agent === "openai-compatible") {
    return readerAt(primaryEndpoint(job, options), job, settings);
  }
  return options.sandbox === "boxlite" || job.credentials.boxliteApiKey ? boxliteReader(job, { ...inBox, archive: () => readableArchive(job, commit) }) : boxReader(job, cliAgent(job, options, budget), inBox);
}
async function readableArchive({ repository }, commit) {
  return repository.archive(await repository.write(commit, await repository.utf16AsUtf8(commit)));
}
function readerAt(endpoint, job, { options, budget, commit, out }) {
  return meteredReader(endpoint, {
    ...{ options, budget, env: job.env },
    readText: async (file) => {
      const text = await job.repository.readText(commit, file);
      return text && showHidden(text);
    },
    onTranscript: transcriptWriter(job, out)
  });
}
function chain(readers, job, { budget }) {
  const reader = withFallbacks(readers, {
    budget,
    onFallback({ message }) {
      job.onProgress({ type: "warning", message: `The next model takes over. ${message}` });
    }
  });
  job.defer(() => reader.close());
  return reader;
}
function transcriptWriter({ secrets }, out) {
  return (name, text) => out.write(`transcripts/${name}.jsonl`, hideSecrets(text, secrets));
}

// packages/bugbot/src/job/reading-news.ts
function readingNews({ job, error, usage }, hasStarted) {
  if (!error && !hasStarted) return void 0;
  return { job, error, hadWork: error ? hasStarted : usage.outputTokens > 0 };
}

// packages/bugbot/src/sentry/known-crashes.ts
var TOP_ISSUES = 25;
var EVENTS_AT_ONCE = 4;
var INNERMOST_FRAMES = 5;
var NOTE = /^\.bugbot\/[^/]+\/([A-Z0-9_-]+)\.md$/;
var ProvenSchema = object({ test: object({ name: nullable(string()) }) });
async function readKnownCrashes(job, options, hosting, commit) {
  const orNothing = (what) => (error) => {
    job.signal.throwIfAborted();
    job.onProgress({ type: "warning", message: `Going on without ${what}. ${messageOf(error)}` });
    return [];
  };
  const [crashes, notes] = await Promise.all([
    readCrashes(job, options, hosting, commit).catch(orNothing("Sentry's crashes")),
    readNotes(job, commit).catch(orNothing("the notes"))
  ]);
  return { crashes, notes };
}
async function readCrashes(job, options, hosting, commit) {
  if (!job.credentials.sentryToken || options.sentryProject.length === 0) return [];
  const source = sentrySource(job, options, hosting, []);
  const issues = [];
  for await (const issue of source.issues()) if (issues.push(issue) === TOP_ISSUES) break;
  const mapper = await FrameMapper.create(job.repository, commit);
  const read = async (issue) => {
    const event = await source.event(issue).catch(() => null);
    if (!event) return [];
    const { exceptions } = await mapper.map(event, await source.codeMappings?.(issue));
    const places = exceptions.flatMap(({ frames }) => frames).flatMap(
      ({ path: path2, function: name }) => path2 ? { path: path2, function: name?.slice(0, 100) ?? null } : []
    ).slice(-INNERMOST_FRAMES);
    const title = await safeLine(issue.title, job.secrets, 200);
    return [{ shortId: issue.shortId, title, events: issue.events, places }];
  };
  return (await pLimit(EVENTS_AT_ONCE).map(issues, read)).flat();
}
async function readNotes({ repository, secrets }, commit) {
  const files = await repository.files(commit);
  const tracked = new Set(files);
  const read = async (file) => {
    const text = await repository.readText(commit, file) ?? "";
    const { record, findings, proposedSolution } = parseNote(text, file);
    const proof = safeParse(ProvenSchema, record?.proof);
    const addedLines = record?.addedLines ?? {};
    const named = record ? [] : text.split(/[^\p{L}\d_./@-]+/u).filter((word) => tracked.has(word));
    const summary = `${record?.outcome ?? "investigated"}. ${findings}
${proposedSolution}`;
    return {
      shortId: NOTE.exec(file)?.[1] ?? "",
      isProven: record?.outcome === "fixed" && record.evidence !== "untested",
      summary: await safeProse(summary, secrets, 1e3),
      files: [...Object.keys({ ...record?.files, ...addedLines }), ...named],
      testFiles: record?.testFiles ?? [],
      testName: proof.success ? proof.output.test.name : null,
      addedLines
    };
  };
  return Promise.all(files.filter((file) => NOTE.test(file)).map(read));
}

// packages/bugbot/src/review/reading-settings.ts
function readingSettings(options) {
  return {
    additionalInstructions: options.additionalInstructions ?? null,
    pathFilters: options.pathFilters,
    concurrency: options.concurrency ?? (isLocalModel(options) ? 1 : 4),
    challenge: options.challenge,
    failOn: options.failOn ?? null
  };
}

export {
  openReader,
  openValidators,
  readerIdentity,
  isLocalModel,
  readingNews,
  readKnownCrashes,
  readingSettings
};
