// A Jest transform that gives a library's entry file as one module, with all that it imports.
// Jest resolves, reads and links every module again for each spec file.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

const ROOT = new URL('../../', import.meta.url);
const REQUIRE =
  "import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);";

const version = createHash('sha256')
  .update(readFileSync(new URL('package-lock.json', ROOT)))
  .update(readFileSync(import.meta.filename));

export default {
  getCacheKey: (source, file) => version.copy().update(file).update(source).digest('hex'),
  process(_source, file, { supportsStaticESM }) {
    const { outputFiles } = buildSync({
      entryPoints: [file],
      bundle: true,
      write: false,
      platform: 'node',
      ...(supportsStaticESM ? { format: 'esm', banner: { js: REQUIRE } } : { format: 'cjs' }),
    });
    return { code: outputFiles[0].text };
  },
};
