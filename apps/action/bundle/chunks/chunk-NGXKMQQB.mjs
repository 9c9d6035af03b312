import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  BugbotError
} from "./chunk-BE2NIHE6.mjs";

// packages/bugbot/src/job/base.ts
async function localBase(repository, remote, branch) {
  if (!branch) return { commit: await repository.head(), branch: null };
  const commit = await repository.localBranch(branch);
  if (commit) return { commit, branch };
  if (remote) return remoteBase(repository, remote, branch);
  throw new BugbotError(
    "setup",
    `There is no branch ${branch}, and no remote to fetch it from. Check base-branch.`
  );
}
async function remoteBase(repository, remote, given) {
  const branch = given ?? await repository.defaultBranch(remote);
  return { commit: await repository.fetchBranch(remote, branch), branch };
}

export {
  localBase,
  remoteBase
};
