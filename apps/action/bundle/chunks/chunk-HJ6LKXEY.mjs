import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  BugbotError,
  oneLine
} from "./chunk-BE2NIHE6.mjs";

// packages/agent-adapters/src/excerpt.ts
function excerpt(text) {
  return oneLine(text, 600);
}

// packages/agent-adapters/src/openai-compatible/endpoint.ts
var EndpointDown = class extends BugbotError {
};
function shownUrl(url) {
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/\/+$/, "");
}

export {
  excerpt,
  EndpointDown,
  shownUrl
};
