import { execFileSync } from 'node:child_process';
import { bubblewrap, noSandbox } from '@bugbot/sandbox';
import { SampleRepository, temporaryFolder } from '@bugbot/testkit';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { expectReproduced } from '../../../testing/expect-reproduced.js';
import { openProverIn } from '../../../testing/open-prover.js';

const sh = (cwd, script, options) =>
  execFileSync('sh', ['-ec', script], { cwd, stdio: 'pipe', encoding: 'utf8', ...options });

/** A build backend (PEP 660) in the project itself, so that pip needs no index. */
const BACKEND = `import os, zipfile
def build_editable(folder, config_settings=None, metadata_directory=None):
    name = "shop-1-py3-none-any.whl"
    with zipfile.ZipFile(os.path.join(folder, name), "w") as wheel:
        wheel.writestr("shop.pth", os.path.abspath("src"))
        wheel.writestr("shop-1.dist-info/METADATA", "Metadata-Version: 2.1\\nName: shop\\nVersion: 1\\n")
        wheel.writestr("shop-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n")
        wheel.writestr("shop-1.dist-info/RECORD", "")
    return name
`;

describe.each([
  ['in the checkout', () => '.venv'],
  ['outside the checkout', temporaryFolder],
])('an editable Python package in a virtual environment %s', (_, venvFolder) => {
  const code = (guard = '') => `def average(items):\n    return sum(items) / len(items)${guard}\n`;
  const spec = (items, mean) =>
    `from shop.cart import average\ndef test_is_${mean}():\n    assert average(${items}) == ${mean}\n`;
  const bug = {
    crash: ['ZeroDivisionError', 'division by zero', 'src/shop/cart.py', 'average'],
    fix: { 'src/shop/cart.py': code(' if items else 0'), 'tests/test_empty.py': spec('[]', 0) },
  };
  let dir, env;
  beforeAll(() => {
    ({ dir } = SampleRepository.create({
      '.gitignore': '.venv\n__pycache__\n',
      'pyproject.toml': `[project]\nname = "shop"\nversion = "1"\n[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n`,
      'backend.py': BACKEND,
      'src/shop/__init__.py': '',
      'src/shop/cart.py': code(),
      'tests/test_cart.py': spec('[1, 3]', 2),
    }));
    const venv = venvFolder();
    sh(dir, `python3 -m venv --system-site-packages '${venv}'`);
    sh(dir, `'${venv}/bin/pip' install --no-index --no-build-isolation -e .`);
    env = venv === '.venv' ? {} : { VIRTUAL_ENV: venv };
  });

  test.each([
    ['the sandbox', bubblewrap],
    ['no sandbox', noSandbox],
  ])('runs the patched code with %s', async (_, openSandbox) => {
    expect(await expectReproduced(dir, bug, { env, openSandbox })).not.toContain('set-up');
  });
});

describe('Django', () => {
  const view = (guard = '') => `from django.http import HttpResponse
from cart.models import Order
def last(request):
    order = Order.objects.last()
    return HttpResponse(order.name${guard})\n`;
  const spec = (name, body) => `from django.test import TestCase
from cart.models import Order
class ${name}(TestCase):
    def test_last(self):
        self.client.raise_request_exception = False
        ${body}
        self.assertEqual(self.client.get("/").status_code, 200)\n`;
  const SITE = {
    'web/manage.py': `import os, sys
os.environ.setdefault("DJANGO_SETTINGS_MODULE", "shop.settings")
from django.core.management import execute_from_command_line
execute_from_command_line(sys.argv)\n`,
    'web/shop/__init__.py': '',
    'web/shop/settings.py': 'import os\nSECRET_KEY = os.environ["SECRET_KEY"]\n',
    'web/shop/test_settings.py': `SECRET_KEY = "test"
INSTALLED_APPS = ["cart"]
ROOT_URLCONF = "shop.urls"
TEST_RUNNER = "shop.runner.Runner"
DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3"}}\n`,
    'web/shop/runner.py': `from django.test.runner import DiscoverRunner
class Runner(DiscoverRunner):
    def __init__(self, **options): super().__init__(**{**options, "failfast": True})\n`,
    'web/shop/urls.py':
      'from django.urls import path\nfrom cart.views import last\nurlpatterns = [path("", last)]\n',
    'web/cart/__init__.py': '',
    'web/cart/models.py':
      'from django.db import models\nclass Order(models.Model):\n    name = models.TextField()\n',
    'web/cart/views.py': view(),
    'web/cart/tests.py': spec('Known', 'Order.objects.create(name="pie")'),
  };
  const bug = {
    crash: [
      'AttributeError',
      "'NoneType' object has no attribute 'name'",
      'web/cart/views.py',
      'last',
    ],
    fix: {
      'web/cart/views.py': view(' if order else ""'),
      'web/cart/test_empty.py': spec('Empty', 'pass'),
    },
  };

  test("a crash behind a 500 is reproduced under manage.py, with the project's runner and settings", async () => {
    const { dir } = SampleRepository.create({ ...SITE, 'requirements/base.txt': 'django\n' });
    await expectReproduced(dir, bug);
  });

  test('and under pytest-django', async () => {
    const { dir } = SampleRepository.create({
      ...SITE,
      Pipfile: '[packages]\ndjango = "*"\n[dev-packages]\npytest-django = "*"\n',
    });
    await expectReproduced(dir, bug);
  });
});

async function shell(environment, script) {
  const checkout = await environment.open([]);
  const { output } = await checkout.box.run({ program: 'sh', args: ['-c', script] });
  await checkout.close();
  return output;
}

const UNITTEST = {
  'test_a.py': 'import unittest\nclass A(unittest.TestCase):\n    def test_a(self): pass\n',
};

describe('a package that does not build', () => {
  const BROKEN = {
    'driver/pyproject.toml':
      '[project]\nname = "driver"\nversion = "1"\n[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n',
    'driver/backend.py': 'raise SystemExit("pg_config was not found")\n',
  };
  let tools;
  beforeAll(() => {
    tools = temporaryFolder();
    sh(
      tools,
      'python3 -m venv v; v/bin/pip install -q uv; v/bin/uv pip install -q --no-cache -p v poetry',
    );
  });

  test.each([
    [
      'pip',
      {
        'requirements.txt': 'six\n',
        'requirements-dev.txt': '-r requirements.txt\n./driver\nidna\n',
      },
      'true',
    ],
    [
      'uv',
      {
        'pyproject.toml':
          '[project]\nname = "shop"\nversion = "1"\ndependencies = ["six"]\n[dependency-groups]\ndev = ["driver", "idna"]\n[tool.uv.sources]\ndriver = { path = "driver" }\n',
      },
      'uv lock --no-python-downloads',
    ],
    [
      'Poetry',
      {
        'pyproject.toml':
          '[tool.poetry]\npackage-mode = false\n[tool.poetry.dependencies]\npython = "^3.9"\nsix = "*"\n[tool.poetry.group.dev.dependencies]\ndriver = { path = "driver" }\nidna = "*"\n',
      },
      'poetry lock',
    ],
  ])('is named, and %s installs the others', async (_, files, lock) => {
    const repository = SampleRepository.create({ ...UNITTEST, ...BROKEN, ...files });
    const env = { PATH: `${tools}/v/bin:${process.env.PATH}` };
    sh(repository.dir, `${lock}; touch locked`, {
      env: { ...process.env, ...env, HOME: temporaryFolder() },
    });
    repository.commit('Lock');

    const { environment, warnings } = await openProverIn(repository.dir, {
      env,
      focus: ['test_a.py'],
    });

    expect(await shell(environment, 'python -c "import six, idna; print(1)"')).toBe('1\n');
    expect([environment.problem, ...warnings].join()).toMatch(/left out: .*driver/);
  });
});

test('a Python that the machine lacks is named, and the nearest runs the tests', async () => {
  const { dir } = SampleRepository.create({ ...UNITTEST, '.python-version': '3.99.1\n' });
  const env = { UV_PYTHON_DOWNLOADS: 'never' };
  const { environment, warnings } = await openProverIn(dir, { env });
  expect([environment.problem, ...warnings].join()).toContain('asks for Python 3.99.1');
  expect(await shell(environment, 'python3 -m unittest')).toContain('OK');
});

test('uv is asked for a Python that the machine lacks', async () => {
  const python = sh('/', 'python3 -c "import sys; print(sys.executable)"').trim();
  const tools = temporaryFolder({
    uv: `#!/bin/sh\ncase "$*" in "python find --system 3.99") echo '${python}';; "python install 3.99"|--version) ;; *) exit 1;; esac\n`,
  });
  sh(tools, 'chmod +x uv');
  const { dir } = SampleRepository.create({ ...UNITTEST, 'runtime.txt': 'python-3.99.1\n' });
  const env = { PATH: `${tools}:${process.env.PATH}` };
  const { environment, warnings } = await openProverIn(dir, { env });
  expect([environment.problem, ...warnings]).toEqual([null]);
  expect(await shell(environment, 'command -v python')).toContain('.venv/bin/python');
});
