import { existsSync } from 'node:fs';
import path from 'node:path';
import { shellWord } from '@bugbot/core/internal';
import { holds } from '../../folders.js';
import type { DependencyPlan, PlanSources, SetUpStep } from '../../set-up/dependency-plan.js';
import { goLinters } from './go-checks.js';
import { modulesOf, prefixOf, type GoModule } from './go-modules.js';

/** Compiles the tests into GOCACHE, and runs none. */
const COMPILE = 'go test -exec=true ./...';
/** A module with no tests yet would leave each checkout to compile the testing package. */
const SAMPLE = `sample=$(mktemp -d)/a_test.go
printf 'package a\\nimport "testing"\\nfunc TestA(*testing.T) {}\\n' >"$sample"`;

export async function goPlan(sources: PlanSources, root: string): Promise<DependencyPlan> {
  const { project } = sources;
  // A linter's first run goes through every dependency, and caches what it learns.
  const warming = [COMPILE, ...(await goLinters(project, root))];
  const steps: SetUpStep[] = [];
  for (const module of await modulesOf(project, root)) {
    const hasTests = project.files.some(
      (file) => file.endsWith('_test.go') && holds(module.dir, file),
    );
    const commands = hasTests ? warming : [...warming, 'go test -exec=true "$sample"'];
    const lines = commands.map((command) => `${prefixOf(module)}${command} || true`);
    const script = (hasTests ? lines : [SAMPLE, ...lines]).join('\n');
    steps.push(...(await download(sources, module)), { dir: module.dir, script, stage: 'warm' });
  }
  return { steps };
}

async function download(
  { project, tracked, env }: PlanSources,
  module: GoModule,
): Promise<SetUpStep[]> {
  const { dir, root } = module;
  const requires = /^\s*require\b/m.test((await project.read(path.join(dir, 'go.mod'))) ?? '');
  if (!requires || tracked.has(path.join(root, 'vendor/modules.txt'))) return [];

  // A module cache has the layout of a proxy, so the user's private modules need no credential.
  const gopath = env.GOPATH?.split(path.delimiter)[0] ?? path.join(env.HOME ?? '/', 'go');
  const cache = path.join(env.GOMODCACHE ?? path.join(gopath, 'pkg/mod'), 'cache/download');
  const readable = existsSync(cache) ? [cache] : [];
  const go = `${prefixOf(module)}go`;
  // `go mod download` also wants each module's .info file, which such a cache can lack.
  const proxy = readable.map(
    (folder) =>
      `GOPROXY=${shellWord(`file://${encodeURI(folder)}`)},"$(go env GOPROXY)" GONOPROXY=none ${go} list -deps -test ./... >/dev/null || `,
  );
  return [{ dir, script: `${proxy.join('')}${go} mod download`, readable, stage: 'install' }];
}
