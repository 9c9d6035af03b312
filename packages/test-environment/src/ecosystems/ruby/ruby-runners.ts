import { holds, nearestOf, pathFrom } from '../../folders.js';
import type { ProjectFiles } from '../../project-files.js';
import type { TestRunner } from '../../runners/test-runner.js';
import { FOREIGN_RUBY, gemfileFolders, readRubyProject, type RubyProject } from './ruby-project.js';
import { rubyRunner } from './ruby-runner.js';

/** A model such as app/models/ab_test.rb is no test, and neither is test/test_helper.rb. */
export const RUBY_TESTS =
  /^(?!(.*\/)?(app|lib|db|config)\/).*_(test|spec)\.rb$|(^|\/)(tests?|specs?)\/(.*_(test|spec)|(?!(.*\/)?(support|helpers|dummy)\/)(.*\/)?(test|spec)_(?![^/]*helpers?\.)[^/]*)\.rb$/;

/** RSpec, Minitest or both for each Gemfile. Tests outside any belong to the top folder. */
export async function rubyRunners(project: ProjectFiles): Promise<TestRunner[]> {
  const roots = new Set(gemfileFolders(project));
  const rootOf = (file: string) => nearestOf(roots, file);
  const sources = project.files.filter((file) => file.endsWith('.rb') && !FOREIGN_RUBY.test(file));
  const runners = [...new Set(sources.map(rootOf))].map(async (dir) => {
    const tests = sources.filter((file) => RUBY_TESTS.test(file) && rootOf(file) === dir);
    if (!roots.has(dir) && tests.length === 0) return [];
    const ruby = await readRubyProject(project, dir);
    const hasRspec = await usesRspec(project, ruby, tests);
    const takes = (file: string) =>
      RUBY_TESTS.test(file) && holds(dir, file) && rootOf(file) === dir;
    const isRspecs = (file: string) => hasRspec && file.endsWith('_spec.rb');
    const hasMinitest = tests.some((file) => !isRspecs(file) && !/(^|\/)spec\//.test(file));
    const rspec = rubyRunner(ruby, 'rspec', tests, (file) => takes(file) && isRspecs(file));
    const minitest = rubyRunner(ruby, 'minitest', tests, (file) => takes(file) && !isRspecs(file));
    if (!hasRspec) return [minitest];
    return hasMinitest ? [rspec, minitest] : [rspec];
  });
  return (await Promise.all(runners)).flat();
}

/** Minitest has specs too, in files of the same names. */
async function usesRspec(project: ProjectFiles, ruby: RubyProject, tests: string[]) {
  const gems = ['rspec', 'rspec-core', 'rspec-rails'];
  if (ruby.has('.rspec') || gems.some((name) => ruby.gems.has(name))) return true;
  const spec = tests.find((file) => file.endsWith('_spec.rb'));
  if (spec === undefined || ruby.gems.has('minitest')) return false;
  const files = [spec, pathFrom('', `${ruby.dir}/spec/spec_helper.rb`)];
  const texts = await Promise.all(files.map((file) => project.read(file)));
  return !texts.some((text) => /minitest/i.test(text ?? ''));
}
