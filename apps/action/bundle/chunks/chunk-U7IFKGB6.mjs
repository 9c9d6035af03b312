import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  BugbotError,
  oneLine
} from "./chunk-BE2NIHE6.mjs";

// packages/bugbot/src/hosts/pull-number.ts
function pullNumberOf(host, given) {
  const text = String(given).trim();
  const digits = /^[#!]?(\d{1,9})(?:[/?#]\S*)?$/.exec(text)?.[1];
  const number = digits ? Number(digits) : host.pullNumberIn(text);
  if (number !== null) return number;
  throw new BugbotError(
    "setup",
    `"${oneLine(String(given), 100)}" is no pull request of ${host.path}. Give its number or its URL.`
  );
}

export {
  pullNumberOf
};
