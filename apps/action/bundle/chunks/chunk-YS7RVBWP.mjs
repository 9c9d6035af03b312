import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  require_undici
} from "./chunk-IZVIPZRQ.mjs";
import {
  BugbotError,
  isLoopback
} from "./chunk-BE2NIHE6.mjs";
import {
  __toESM
} from "./chunk-DJN5XJEQ.mjs";

// packages/sandbox/src/proxy/proxied-dispatcher.ts
var import_undici = __toESM(require_undici(), 1);
var CONNECT_TIMEOUT_MS = 5e3;
function proxiedDispatcher({ protocol, hostname }, env) {
  const variable = protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY";
  const read = (name) => env[name.toLowerCase()] ?? env[name] ?? "";
  const proxy = isLoopback(hostname) ? "" : read(variable);
  const timeout = { timeout: CONNECT_TIMEOUT_MS };
  try {
    return new import_undici.EnvHttpProxyAgent({
      httpProxy: proxy,
      httpsProxy: proxy,
      noProxy: read("NO_PROXY"),
      connect: timeout,
      proxyTls: timeout,
      requestTls: timeout
    });
  } catch {
    throw new BugbotError(
      "setup",
      `${variable} is not a proxy's address. Give one such as http://proxy.example.com:3128, or unset it.`
    );
  }
}

export {
  proxiedDispatcher
};
