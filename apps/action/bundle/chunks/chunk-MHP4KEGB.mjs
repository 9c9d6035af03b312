import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  checkProviderSettings,
  cloudIdentity,
  credentialVariables,
  hideCloudSecrets,
  modelCredential,
  providerFor,
  userFolder
} from "./chunk-ONTPJGU5.mjs";
import {
  claudeCode,
  codex
} from "./chunk-LBC5J4LC.mjs";
import {
  Budget,
  MODEL_PROVIDERS,
  bubblewrap,
  contains,
  installBubblewrap,
  noSandbox,
  startModelProxy
} from "./chunk-7ID4AMS2.mjs";
import {
  BugbotError
} from "./chunk-BE2NIHE6.mjs";

// packages/bugbot/src/models/cli-agent.ts
import path from "node:path";
function cliAgent(job, options, budget, onLocated) {
  if (options.agent === "openai-compatible") {
    throw new BugbotError(
      "setup",
      "The agent openai-compatible only reads, so it can review and scan but not fix. Set agent to claude or codex."
    );
  }
  const credential = modelCredential(job, options);
  const { name: provider, keyless } = providerFor(options);
  const usesOwnLogin = !credential && !keyless;
  if (usesOwnLogin && options.sandbox !== "none") {
    throw new BugbotError(
      "setup",
      `There is no model credential for ${options.agent}. Set ${credentialVariables(options)} (the Action's input credentials-token). With sandbox: none, the agent can use its own login.`
    );
  }
  checkProviderSettings(job, options);
  hideCloudSecrets(job, options);
  const start = async () => {
    const upstream = options.modelUrl;
    if (usesOwnLogin) {
      const access2 = { provider, url: upstream, credential };
      return chargedAgent(job, options, { access: access2, budget, onLocated });
    }
    const proxy = await startModelProxy({
      ...{ provider, upstream, credential, budget, env: job.env, signal: job.signal },
      onSecret: (secret) => job.secrets.push(secret)
    });
    job.defer(() => proxy.close());
    const { access, lastRefusal } = proxy;
    return chargedAgent(job, options, { access, lastRefusal, onLocated });
  };
  let started;
  return {
    name: options.agent,
    ask: async (request) => (await (started ??= start())).ask(request)
  };
}
function chargedAgent(job, { agent, model }, settings) {
  const create = agent === "codex" ? codex : claudeCode;
  const cli = create({ ...installOptions(job), ...settings, model });
  return { name: cli.name, ask: (request) => cli.ask({ ...request, onUsage: () => void 0 }) };
}
function installOptions({ env, onProgress, scratch }) {
  return { env, onProgress, cacheDir: userFolder(env, "cache") ?? path.join(scratch, "cache") };
}

// packages/bugbot/src/models/create-budget.ts
function createBudget({ maxCost, maxTokens, prices }, shares = 1, { onUsage, costLimitReason } = {}) {
  const byModel = Object.fromEntries(prices.map(({ model, ...price }) => [model, price]));
  return new Budget({
    maxCostUsd: maxCost / shares,
    costLimitReason,
    maxTokens: Math.ceil(maxTokens / shares),
    prices: byModel,
    onUsage
  });
}

// packages/bugbot/src/models/credential-files.ts
import { existsSync, realpathSync } from "node:fs";
import path2 from "node:path";
function credentialFileTest(root, env) {
  const clouds = MODEL_PROVIDERS.flatMap(
    ({ keyless }) => typeof keyless === "object" ? keyless : []
  );
  const checkout = realpathSync(root);
  const named = realPaths(clouds.flatMap((cloud) => cloud.files(env))).filter(
    (name) => !contains(name, checkout)
  );
  return (file) => named.some((name) => contains(name, path2.join(checkout, file))) || clouds.some(({ fileName }) => fileName?.test(path2.basename(file)));
}
function realPaths(names) {
  return names.filter((name) => existsSync(name)).map((name) => realpathSync(name));
}

// packages/bugbot/src/job/open-sandbox.ts
import path3 from "node:path";
async function openSandbox(job, options, hidden = []) {
  const { scratch, env, signal, onProgress, repository } = job;
  const { passEnv, forwardPorts } = options;
  if (options.sandbox === "boxlite") {
    throw new BugbotError(
      "setup",
      "sandbox is boxlite, which only review can use. Set sandbox to bubblewrap for this job."
    );
  }
  if (options.sandbox === "none") {
    onProgress({
      type: "warning",
      message: "sandbox is none: the agent and the repository's code can reach the network and every file and process of this user, secrets included. Use it only on events that you trust."
    });
    return noSandbox({ scratch, env, passEnv });
  }
  if (job.mayInstallSandbox) await installBubblewrap({ env, onProgress, signal });
  const mounts = options.mounts.map(
    (given) => path3.resolve(given.replace(/^~(?=\/|$)/, env.HOME ?? "~"))
  );
  const cloudFiles = realPaths(cloudIdentity(job, options)?.files(env) ?? []);
  const webhookFiles = realPaths(job.webhookFiles ?? []);
  checkMounts(mounts, cloudFiles, "the model provider's credentials are");
  checkMounts(mounts, webhookFiles, "the settings of notify-url are");
  return bubblewrap({
    scratch,
    env,
    workdir: repository.root,
    passEnv,
    forwardPorts,
    mounts,
    hidden: [...hidden, ...cloudFiles, ...webhookFiles],
    signal
  });
}
function checkMounts(mounts, files, whatIs) {
  for (const mount of realPaths(mounts)) {
    const file = files.find((one) => contains(mount, one) || contains(one, mount));
    if (!file) continue;
    throw new BugbotError(
      "setup",
      `mounts names ${mount}, and ${whatIs} in ${file}, so code in the sandbox could see them. Name a path that is apart from them.`
    );
  }
}

export {
  cliAgent,
  chargedAgent,
  installOptions,
  createBudget,
  credentialFileTest,
  openSandbox
};
