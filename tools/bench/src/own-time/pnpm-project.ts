import path from 'node:path';
import { nodeEvent, temporaryFolder } from '@bugbot/testkit';
import { execa } from 'execa';
import { forEachFee, workflow, type BenchProject } from './bench-project.js';

const PNPM = 'pnpm@10.18.0';

const MANIFEST = {
  name: 'shop',
  private: true,
  type: 'module',
  packageManager: PNPM,
  scripts: {
    test: 'vitest run',
    typecheck: 'tsc --noEmit',
    lint: 'eslint .',
    'format:check': 'prettier --check src test',
  },
  dependencies: {
    '@sentry/node': '^9',
    'date-fns': '^4',
    express: '^5',
    pg: '^8',
    pino: '^9',
    zod: '^3',
  },
  devDependencies: {
    '@types/express': '^5',
    '@types/node': '^20',
    eslint: '^9',
    prettier: '^3',
    typescript: '~5.9',
    'typescript-eslint': '^8',
    vite: '^6',
    vitest: '^3',
  },
};

function prices(start: string): string {
  return `export function total(prices: number[]): number {
  return prices.reduce((sum, price) => sum + price${start});
}
`;
}

function unitTest(module: string, name: string, argument: string, expected: number): string {
  return `import { expect, test } from "vitest";
import { ${name} } from "../src/${module}.js";

test("${name} of ${argument} is ${expected}", () => {
  expect(${name}(${argument})).toBe(${expected});
});
`;
}

export const pnpmProject: BenchProject = {
  files: {
    '.gitignore': 'node_modules/\n',
    ...workflow('pnpm install', 'pnpm typecheck', 'pnpm lint', 'pnpm format:check', 'pnpm test'),
    'package.json': JSON.stringify(MANIFEST, null, 2),
    'tsconfig.json': JSON.stringify({
      compilerOptions: { strict: true, module: 'nodenext', target: 'es2022', skipLibCheck: true },
    }),
    'eslint.config.js':
      'import ts from "typescript-eslint";\n\nexport default ts.configs.recommended;\n',
    'src/app.ts': `import express from "express";
import { z } from "zod";
import { total } from "./prices.js";

export const app = express().use(express.json());

app.post("/total", (request, response) => {
  response.json(total(z.array(z.number()).parse(request.body)));
});
`,
    'src/prices.ts': prices(''),
    'test/prices.test.ts': unitTest('prices', 'total', '[2, 4]', 6),
    ...forEachFee((fee) => ({
      [`src/fee-${fee}.ts`]: `export const add = (price: number) => price + ${fee};\n`,
      [`test/fee-${fee}.test.ts`]: unitTest(`fee-${fee}`, 'add', '1', fee + 1),
    })),
  },
  async prepare(dir) {
    const prefix = temporaryFolder();
    await execa('npm', ['install', '--global', '--prefix', prefix, '--ignore-scripts', PNPM]);
    const bin = path.join(prefix, 'bin');
    await execa(path.join(bin, 'pnpm'), ['install', '--lockfile-only'], { cwd: dir });
    return [bin];
  },
  event: nodeEvent(
    { file: 'src/prices.ts', name: 'total', line: 2 },
    'Reduce of empty array with no initial value',
  ),
  fix: {
    'src/prices.ts': prices(', 0'),
    'test/empty.test.ts': unitTest('prices', 'total', '[]', 0),
  },
  testFile: 'test/empty.test.ts',
  commands: /\bpnpm (install|run)\b|\b(vitest|tsc|eslint|prettier) (?!--version)/,
};
