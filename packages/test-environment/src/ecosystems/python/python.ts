import path from 'node:path';
import type { Ecosystem } from '../ecosystem.js';
import { foldersWith, withoutMembers } from '../manifest-folders.js';
import { setUpStep } from '../set-up-action.js';
import { PythonRunner } from './python-runner.js';
import { testProjects } from './test-projects.js';
import { pythonPath } from './python-path.js';
import { isVenv, pythonPlan } from './python-plan.js';

const MANIFEST =
  /^(pyproject\.toml|setup\.(py|cfg)|requirements[\w.-]*\.txt|pytest\.ini|tox\.ini|Pipfile)$/;

export const python: Ecosystem = {
  name: 'python',
  sources: /\.py[wi]?$/,
  testFiles: /(^|\/)(test_[^/]*|tests)\.py$|_(test|spec)\.py$/,
  testSupport: /(^|\/)(conftest\.py|\.?pytest\.(ini|toml)|tox\.ini)$/,
  roots: (project) =>
    withoutMembers(
      project,
      foldersWith(project, MANIFEST),
      ['uv.lock', 'poetry.lock'],
      async (dir) =>
        ((await project.read(path.join(dir, 'pyproject.toml'))) ?? '').includes(
          '[tool.uv.workspace]',
        ),
    ),
  runners: async (project) => (await testProjects(project)).map((each) => new PythonRunner(each)),
  dependencies: pythonPlan,
  folderUse: ({ source }) => (isVenv(source) ? { caches: [] } : null),
  async variables({ sources, dirs, workdir, shared, outside, isSetUp }) {
    const inside = shared.filter(({ source }) => isVenv(source)).map(({ target }) => target);
    const venvs = [...outside.filter(isVenv), ...inside].reverse();
    const seen = (name: string) => path.resolve(workdir, name);
    const folders = isSetUp ? [] : await pythonPath(sources, dirs, venvs);
    return {
      path: venvs.map((venv) => path.join(seen(venv), 'bin')),
      env: {
        // Python judges its cache by size and whole seconds, so a quick edit could go unseen.
        PYTHONDONTWRITEBYTECODE: '1',
        ...(venvs[0] !== undefined && { VIRTUAL_ENV: seen(venvs[0]), UV_NO_SYNC: '1' }),
        ...(folders.length > 0 && { PYTHONPATH: folders.map(seen).join(path.delimiter) }),
      },
    };
  },
  ci: {
    installs: /\bpip3? install\b|^(uv sync|poetry install|pipenv (install|sync))\b/,
    tests: /\b(pytest|unittest|tox|nox)\b|\bmanage\.py test\b/,
    checks: /\b(mypy|pyright|ruff|flake8|black|isort|pylint)\b/,
    toolchainAction: /\/setup-python@/,
    toolchainSteps: (project) =>
      setUpStep(project, {
        uses: 'actions/setup-python@v6',
        language: 'python',
        versionFiles: ['.python-version'],
        version: '3.x',
      }),
  },
};
