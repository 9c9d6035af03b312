// Bundles an app or the library with all that it imports: `bundle.ts cli|action|library [output folder]`.
import { execFileSync } from 'node:child_process';
import { rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import * as v from 'valibot';
import { checkVendors } from './bundle/check-vendors.js';
import { libraryEntryPoints, writeDeclarations } from './bundle/library.js';
import { namedExports } from './bundle/named-exports.js';
import { notices } from './bundle/notices.js';
import { ROOT_MANIFEST } from './bundle/root-manifest.js';
import { ROOT } from './workspace-root.js';

// It loads its WebAssembly from beside its own files, so the root package depends on it.
const external = ['@electric-sql/pglite'];

const BUNDLES = {
  // In chunks, so that a command loads only its own code.
  cli: {
    entryPoints: ['apps/cli/src/bugbot.ts'],
    outdir: 'apps/cli/dist/bin',
    minifyWhitespace: true,
    external,
  },
  // In chunks, so that all exports share one copy of a class such as `BugbotError`.
  library: {
    entryPoints: libraryEntryPoints(),
    outdir: 'dist',
    chunkNames: 'chunks/[name]-[hash]',
    external,
  },
  // In chunks, so that a run parses no library of a cloud or a host that it does not use.
  action: {
    entryPoints: ['apps/action/src/main.ts'],
    outdir: 'apps/action/bundle',
    outExtension: { '.js': '.mjs' },
    chunkNames: 'chunks/[name]-[hash]',
  },
} satisfies Record<string, BuildOptions>;

const name = v.parse(v.picklist(['cli', 'library', 'action']), process.argv[2]);
const elsewhere = process.argv[3];
const outdir = elsewhere ? path.resolve(elsewhere) : path.join(ROOT, BUNDLES[name].outdir);
// A folder that the caller named may hold other files.
if (!elsewhere) await rm(outdir, { recursive: true, force: true });
const { metafile } = await build({
  ...BUNDLES[name],
  outdir,
  absWorkingDir: ROOT,
  bundle: true,
  splitting: true,
  plugins: [namedExports],
  platform: 'node',
  target: 'node20.20',
  format: 'esm',
  conditions: ['@bugbot/source'],
  define: { BUGBOT_VERSION: JSON.stringify(ROOT_MANIFEST.version) },
  // Dependencies in CommonJS call `require` for Node's own modules, and name their own file.
  banner: {
    js: "import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;",
  },
  legalComments: 'none',
  metafile: true,
  logLevel: 'warning',
});
checkVendors(metafile);
await writeFile(path.join(outdir, 'NOTICES.txt'), await notices(metafile));
if (name === 'library') writeDeclarations(outdir);
if (name === 'cli') {
  const help = execFileSync(process.execPath, [path.join(outdir, 'bugbot.js'), 'help']);
  await writeFile(path.join(outdir, 'help.txt'), help);
}
