import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  modelCredential,
  providerFor
} from "./chunk-ONTPJGU5.mjs";
import {
  endpointReader
} from "./chunk-LBC5J4LC.mjs";
import {
  milliseconds,
  readKeyReference
} from "./chunk-F3JCVSBG.mjs";
import {
  BugbotError,
  SEVERITIES,
  getDotPath,
  optional,
  picklist,
  pipe,
  regex,
  safeParse,
  strictObject,
  string,
  toLowerCase,
  url
} from "./chunk-BE2NIHE6.mjs";

// packages/bugbot/src/models/model-profiles.ts
var FORM = "model=NAME url=URL key=env:NAME";
var ENDPOINT = {
  model: optional(pipe(string(), regex(/^[^=]+$/)), "*"),
  url: optional(pipe(string(), regex(/^https?:\/\/\S+$/i), url())),
  key: optional(pipe(string(), regex(/^(env:[A-Za-z_]\w*|file:.+)$/)))
};
var FallbackSchema = strictObject(ENDPOINT);
var ValidatorSchema = strictObject({
  ...ENDPOINT,
  severity: optional(pipe(string(), toLowerCase(), picklist(SEVERITIES)), "nit")
});
function fallbackProfiles(items) {
  return items.map(
    (item, index) => parseProfile(FallbackSchema, item, `Item ${index + 1} of fallback-models`, FORM)
  );
}
function validatorProfiles(items) {
  const form = `${FORM} severity=${SEVERITIES.join("|")}`;
  const profiles = items.map(
    (item, index) => parseProfile(ValidatorSchema, item, `Item ${index + 1} of validators`, form)
  );
  return SEVERITIES.flatMap((severity) => {
    const found = profiles.filter((profile) => profile.severity === severity);
    if (found.length <= 1) return found;
    const message = `validators has ${found.length} items for severity=${severity}. Give at most one for each of ${SEVERITIES.join(", ")}.`;
    throw new BugbotError("setup", message);
  });
}
function parseProfile(schema, item, origin, form) {
  const pairs = item.split(/\s(?=[\w-]+=)/).map((field) => {
    const [name = "", ...value] = field.split("=");
    return [name, value.join("=").trim()];
  });
  const fields = Object.fromEntries(pairs);
  const result = safeParse(schema, fields);
  if (result.success && Object.keys(fields).length === pairs.length) {
    return { ...result.output, origin };
  }
  const message = result.issues?.some((issue) => getDotPath(issue) === "key") ? `${origin} has a key that is no reference. Write key=env:NAME or key=file:PATH, never the key itself.` : `${origin} cannot be read. Write it as ${form}, with spaces between the parts.`;
  throw new BugbotError("setup", message);
}

// packages/bugbot/src/models/model-endpoints.ts
function primaryEndpoint(job, options) {
  const { modelUrl, model = "*" } = options;
  if (!modelUrl) {
    throw new BugbotError(
      "setup",
      `The agent openai-compatible has no server. Set model-url or ${providerFor(options).urlVariable}, such as http://localhost:1234/v1 for LM Studio.`
    );
  }
  return {
    url: checkedUrl(modelUrl, "model-url"),
    model,
    key: modelCredential(job, options)?.value
  };
}
function profileEndpoint(job, options, profile) {
  const primary = options.agent === "openai-compatible" ? primaryEndpoint(job, options) : null;
  const given = profile.url ?? primary?.url;
  if (!given) {
    const message = `${profile.origin} names no server. Add url=, with an OpenAI-compatible API.`;
    throw new BugbotError("setup", message);
  }
  const endpoint = { url: checkedUrl(given, profile.origin), model: profile.model };
  if (profile.key) {
    const key = readKeyReference(profile.key, job.env);
    job.secrets.push(key);
    return { ...endpoint, key };
  }
  const isSameServer = primary && new URL(primary.url).origin === new URL(given).origin;
  return isSameServer ? { ...endpoint, key: primary.key } : endpoint;
}
function furtherEndpoints(job, options) {
  return [
    ...fallbackProfiles(options.fallbackModels),
    ...validatorProfiles(options.validators)
  ].map((profile) => profileEndpoint(job, options, profile));
}
function meteredReader(endpoint, { options, ...settings }) {
  return endpointReader(endpoint, {
    ...settings,
    contextSize: options.contextSize,
    timeoutMs: milliseconds(options.issueTimeout)
  });
}
function checkedUrl(url2, origin) {
  const { username, password } = new URL(url2);
  if (!username && !password) return url2;
  const message = `${origin} has a user name or password in its URL. Take it out, and give a key instead.`;
  throw new BugbotError("setup", message);
}

export {
  fallbackProfiles,
  validatorProfiles,
  primaryEndpoint,
  profileEndpoint,
  furtherEndpoints,
  meteredReader
};
