import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  require_dist2 as require_dist
} from "./chunk-66KZOHO5.mjs";
import {
  __esm
} from "./chunk-DJN5XJEQ.mjs";

// named-exports:node_modules/https-proxy-agent/dist/index.js
var all, dist_default, _HttpsProxyAgent;
var init_dist = __esm({
  "named-exports:node_modules/https-proxy-agent/dist/index.js"() {
    all = require_dist();
    dist_default = all;
    _HttpsProxyAgent = all.HttpsProxyAgent;
  }
});
init_dist();
export {
  _HttpsProxyAgent as HttpsProxyAgent,
  dist_default as default
};
