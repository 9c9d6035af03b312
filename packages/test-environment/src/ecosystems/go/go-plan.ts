import { existsSync } from 'node:fs';
import path from 'node:path';
import { shellWord } from '../../shell-word.js';
import type { DependencyPlan, Sources } from '../../set-up/dependency-plan.js';

export async function goPlan(
  { project, tracked, env }: Sources,
  dir: string,
): Promise<DependencyPlan> {
  // Compiles the tests into GOCACHE, and runs none.
  const warm = { dir, script: 'go test -exec=true ./... || true', stage: 'warm' } as const;
  const requires = /^\s*require\b/m.test((await project.read(path.join(dir, 'go.mod'))) ?? '');
  if (!requires || tracked.has(path.join(dir, 'vendor/modules.txt')))
    return { borrowed: [], steps: [warm] };

  // A module cache has the layout of a proxy, so the user's private modules need no credential.
  const gopath = env.GOPATH?.split(path.delimiter)[0] ?? path.join(env.HOME ?? '/', 'go');
  const cache = path.join(env.GOMODCACHE ?? path.join(gopath, 'pkg/mod'), 'cache/download');
  const readable = existsSync(cache) ? [cache] : [];
  // `go mod download` also wants each module's .info file, which such a cache can lack.
  const proxy = readable.map(
    (folder) =>
      `GOPROXY=${shellWord(`file://${encodeURI(folder)}`)},"$(go env GOPROXY)" GONOPROXY=none go list -deps -test ./... >/dev/null || `,
  );
  return {
    borrowed: [],
    steps: [{ dir, script: `${proxy.join('')}go mod download`, readable, stage: 'install' }, warm],
  };
}
