import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { temporaryFolder, type Files } from '@bugbot/testkit';
import { expect, it } from '@jest/globals';
import { build } from 'esbuild';
import { checkVendors } from './check-vendors.js';
import { namedExports } from './named-exports.js';

const PROVIDER = 'packages/sandbox/src/providers/one.js';

async function bundle(files: Files) {
  const folder = temporaryFolder({
    'node_modules/gaxios/index.js': 'exports.word = "loaded";',
    ...files,
  });
  const { metafile } = await build({
    ...{ entryPoints: ['main.js'], outdir: 'out', outExtension: { '.js': '.mjs' } },
    ...{ absWorkingDir: folder, bundle: true, splitting: true, format: 'esm', metafile: true },
    plugins: [namedExports],
  });
  return {
    check: () => checkVendors(metafile),
    run: () => execFileSync(process.execPath, [path.join(folder, 'out/main.mjs')]).toString(),
  };
}

it('lets a provider load a CommonJS library late, with its names and its default', async () => {
  const { check, run } = await bundle({
    'main.js': `import { load } from './${PROVIDER}'; const one = await load(); console.log(one.word, one.default.word);`,
    [PROVIDER]: 'export const load = () => import("gaxios");',
  });
  expect(check).not.toThrow();
  expect(run()).toBe('loaded loaded\n');
});

it.each([
  ['at the start', `import './${PROVIDER}';`],
  ['with a job', 'await import("./job.js");'],
])("refuses a bundle that loads a vendor's library %s", async (_when, main) => {
  const { check } = await bundle({
    'main.js': main,
    'job.js': `import './${PROVIDER}';`,
    [PROVIDER]: 'import "gaxios";',
  });
  expect(check).toThrow(/gaxios.* is loaded even where/);
});
