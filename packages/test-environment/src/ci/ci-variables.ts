import type { CiVariables } from './ci-job.js';

const OF_THE_MACHINE =
  /^((LD|DYLD|XDG|GITHUB|GH|GIT|INPUT|RUNNER|ACTIONS|DOCKER|SSH|SSL|BASH)_.*|PATH|HOME|USER|SHELL|PWD|IFS|TMP|TEMP|TMPDIR|\w+_(HOME|PROXY|CACHE|CACHE_DIR|CACHE_FOLDER|REGISTRY|INDEX_URL|WRAPPER|TOOLCHAIN)|GO(PATH|ROOT|PROXY|BIN|\w*CACHE))$/i;
const OF_BUGBOT = /^((SENTRY|ANTHROPIC|CLAUDE|OPENAI|CODEX|BUGBOT)_.*|NODE_OPTIONS)$/i;

/** Whether a process that runs bugbot or its agent would be changed by it. */
export function steersBugbot(name: string): boolean {
  return OF_BUGBOT.test(name);
}

/** Whether it means the same on another machine. Folders, proxies and registries do not. */
export function isPortable(name: string): boolean {
  return /^[a-z_]\w*$/i.test(name) && !OF_THE_MACHINE.test(name);
}

export function portableLiterals(env: CiVariables): [string, string][] {
  return Object.entries(env).flatMap(([name, value]): [string, string][] =>
    value !== null && isPortable(name) && !value.includes('\0') ? [[name, value]] : [],
  );
}
