import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  locateHosted,
  userFolder
} from "./chunk-ONTPJGU5.mjs";
import {
  BugbotError
} from "./chunk-BE2NIHE6.mjs";

// packages/bugbot/src/job/state-folder.ts
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import path from "node:path";
async function stateFolder({ env, repository, optionsWith }, kind, checkout = repository.root) {
  const root = optionsWith(null).stateDir ?? userFolder(env, "state");
  if (!root) throw new BugbotError("setup", "There is no HOME to keep state in. Set state-dir.");
  const folderOf = (identity) => path.resolve(root, kind, createHash("sha256").update(identity).digest("hex").slice(0, 16));
  const hosted = await locateHosted({ env, repository, optionsWith });
  const own = folderOf(checkout);
  const shared = hosted && folderOf(hosted.cloneUrl.toLowerCase());
  return shared && (existsSync(shared) || !existsSync(own)) ? shared : own;
}

export {
  stateFolder
};
