import type { ProjectFiles } from '../../project-files.js';
import { isTestSide } from '../../test-side.js';
import { folderOf, foldersAbove, holds } from '../../folders.js';
import type { TestRunner } from '../../runners/test-runner.js';
import { isPythonTest, PytestRunner } from './pytest-runner.js';

const MANIFEST =
  /(^|\/)(pyproject\.toml|setup\.(py|cfg)|\.?pytest\.(ini|toml)|tox\.ini|Pipfile|requirements[^/]*\.txt)$/;
const OTHER_MANIFEST =
  /(^|\/)(package\.json|go\.mod|composer\.json|pom\.xml|build\.gradle(\.kts)?|Gemfile|Cargo\.toml|[^/]*\.csproj)$/;
const FOREIGN = /(^|\/)(node_modules|site-packages|vendor|third_party|testdata|docs?)\//;

/** One runner for each Python project. Files outside any project belong to the top folder. */
export function pytestRunners(project: ProjectFiles): TestRunner[] {
  const files = project.files.filter((file) => !FOREIGN.test(file));
  const manifests = files.filter((file) => MANIFEST.test(file));
  const roots = new Set(manifests.map(folderOf).filter((dir) => !isTestSide(`${dir}/`)));
  const rootOf = (file: string) => foldersAbove(file).find((dir) => roots.has(dir)) ?? '';

  const sources = files.filter((file) => file.endsWith('.py'));
  const suites = new Set(sources.filter(isPythonTest).map(rootOf));
  // A stray script does not make a project in another language need pytest.
  const onlyPython = !files.some((file) => OTHER_MANIFEST.test(file));
  return [...new Set(sources.map(rootOf))]
    .filter((dir) => roots.has(dir) || suites.has(dir) || onlyPython)
    .map((dir) => {
      const nested = [...suites].filter((other) => other !== dir && holds(dir, other));
      return new PytestRunner(dir, suites.has(dir), nested);
    });
}
