import { shellWords } from '@bugbot/core/internal';
import { pathFrom, scriptIn } from '../../folders.js';
import type { ProjectFiles } from '../../project-files.js';
import { automationText, filesAtOrAbove } from '../automation-text.js';
import type { Formatter } from '../ecosystem.js';
import { modulesOf, prefixOf } from './go-modules.js';

/** By default it leaves out a fault that is like three others. */
const GOLANGCI = 'golangci-lint run --max-issues-per-linter=0 --max-same-issues=0';

export async function goChecks(project: ProjectFiles, dir: string): Promise<string[]> {
  const linters = await goLinters(project, dir);
  const calls = (await modulesOf(project, dir)).flatMap((module) =>
    linters.map((linter) => scriptIn(pathFrom(dir, module.dir), prefixOf(module) + linter)),
  );
  const isFormatChecked =
    linters.includes(GOLANGCI) ||
    /\b(go ?fmt|gofumpt|goimports)\b/.test(await automationText(project, dir));
  return [...(isFormatChecked ? ['gofmt -l .'] : []), ...calls];
}

/** As typed in a module. `go vet` is part of golangci-lint, and runs even where that is absent. */
export async function goLinters(project: ProjectFiles, dir: string): Promise<string[]> {
  const text = await automationText(project, dir);
  const usesGolangci =
    text.includes('golangci') ||
    filesAtOrAbove(project, dir, /^\.golangci\.(ya?ml|toml|json)$/).length > 0;
  return [
    ...(usesGolangci || /\b(go|GO[)}]) vet\b/.test(text) ? ['go vet ./...'] : []),
    ...(usesGolangci ? [GOLANGCI] : []),
    ...(/\bstaticcheck\b/.test(text) ? ['staticcheck ./...'] : []),
  ];
}

/** All Go code is expected to pass gofmt, and stricter formatters accept no less. */
export function goFormatters(): Promise<Formatter[]> {
  const command = (files: readonly string[]) => `gofmt -w ${shellWords(files)}`;
  return Promise.resolve([{ name: 'gofmt', files: /^(?!(.*\/)?testdata\/).*\.go$/, command }]);
}
