import { shellWord } from '@bugbot/core/internal';
import type { ProjectFiles } from '../../project-files.js';
import { pathFrom } from '../../folders.js';
import type { Formatter } from '../ecosystem.js';
import { readRubyProject } from './ruby-project.js';

export async function rubyChecks(project: ProjectFiles, dir: string): Promise<string[]> {
  const linter = await linterOf(project, dir);
  return linter ? [`${linter.call} --format emacs${linter.check}`] : [];
}

export async function rubyFormatters(project: ProjectFiles, dir: string): Promise<Formatter[]> {
  const linter = await linterOf(project, dir);
  if (!linter) return [];
  // What it cannot correct is the check's to report.
  const call = `${linter.call} ${linter.fix} --force-exclusion --fail-level fatal`;
  const command = (files: readonly string[]) =>
    [call, ...files.map((file) => shellWord(pathFrom('', file)))].join(' ');
  return [{ name: linter.name, files: /\.(rb|rake|ru|jbuilder)$/, command }];
}

/** Standard is RuboCop with fixed rules, so a project follows one or the other. */
async function linterOf(files: ProjectFiles, dir: string) {
  const project = await readRubyProject(files, dir);
  const gems = [...project.gems];
  const hasStandard = gems.some((name) => /^standard(rb|-rails)?$/.test(name));
  const isBundled = hasStandard || gems.some((name) => name.startsWith('rubocop'));
  const call = (program: string) => `${isBundled ? 'bundle exec ' : ''}${program} --cache false`;
  if (project.has('.standard.yml') || (hasStandard && !project.has('.rubocop.yml')))
    return { name: 'standardrb', call: call('standardrb'), check: ' --no-fix', fix: '--fix' };
  if (!project.has('.rubocop.yml')) return null;
  return { name: 'rubocop', call: call('rubocop'), check: '', fix: '-a' };
}
