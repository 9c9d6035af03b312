import type { ProjectFiles } from '../../project-files.js';
import type { Ecosystem, WorkflowStep } from '../ecosystem.js';
import { NOT_A_PROJECT, withoutMembers } from '../manifest-folders.js';
import { setUpStep } from '../set-up-action.js';
import { manifestFolder, readText } from './manifests.js';
import { expandCheck, pythonChecks, pythonFormatters } from './python-checks.js';
import { isVenv, pythonPlan } from './python-plan.js';
import { pythonRunner } from './python-runner.js';
import { pythonVariables } from './python-variables.js';
import { wantedPython } from './python-version.js';
import { PYTHON_TESTS, testProjects } from './test-projects.js';

export const python: Ecosystem = {
  name: 'python',
  sources: /\.py[wi]?$/,
  testFiles: PYTHON_TESTS,
  testSupport: /(^|\/)(conftest\.py|\.?pytest\.(ini|toml)|tox\.ini)$/,
  roots,
  runners: async (project) => (await testProjects(project)).map(pythonRunner),
  dependencies: pythonPlan,
  folderUse: ({ source }) => (isVenv(source) ? { caches: [] } : null),
  variables: pythonVariables,
  checks: pythonChecks,
  formatters: pythonFormatters,
  ci: {
    installs: /\bpip3? (install|sync)\b|^(pip-sync|uv sync|(poetry|pipenv|pdm) (install|sync))\b/,
    tests: /\b(pytest|py\.test|unittest|tox|nox)\b|\b(manage\.py|django(-admin)?|hatch) test\b/,
    checks: /^(mypy|(based)?pyright|ty check|ruff|flake8|black|isort|pylint|pycodestyle)( |$)/,
    expand: expandCheck,
    toolchainAction: /\/setup-(python|uv|pdm)@/,
    toolchainSteps,
  },
};

function roots(project: ProjectFiles): Promise<string[]> {
  const files = project.files.filter((file) => !NOT_A_PROJECT.test(file));
  return withoutMembers(
    project,
    [...new Set(files.flatMap((file) => manifestFolder(file) ?? []))],
    ['uv.lock', 'poetry.lock'],
    async (dir) => (await readText(project, dir, 'pyproject.toml')).includes('[tool.uv.workspace]'),
  );
}

async function toolchainSteps(project: ProjectFiles): Promise<WorkflowStep[]> {
  const { pin, range } = await wantedPython(project, '');
  return setUpStep(project, {
    uses: 'actions/setup-python@v6',
    language: 'python',
    versionFiles: ['.python-version', ...(!pin && range ? [range.file] : [])].filter(
      (file) => !file.startsWith('setup.'),
    ),
    version: pin?.text.split('.').slice(0, 2).join('.') ?? '3.x',
  });
}
