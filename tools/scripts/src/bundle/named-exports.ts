import { createRequire, isBuiltin } from 'node:module';
import path from 'node:path';
import type { Plugin, PluginBuild } from 'esbuild';

const NAMESPACE = 'named-exports';

/**
 * In a split bundle, `import()` of a CommonJS package yields only `default`, where Node also yields
 * its names. Google's HTTP client loads its proxy agent that way. This puts a module between that has both.
 */
export const namedExports: Plugin = {
  name: NAMESPACE,
  setup(build) {
    const root = build.initialOptions.absWorkingDir ?? '.';
    build.onResolve({ filter: /^[@a-z]/ }, async ({ path: name, kind, resolveDir, pluginData }) => {
      if (kind !== 'dynamic-import' || pluginData === NAMESPACE || isBuiltin(name)) return null;
      const found = await build.resolve(name, { kind, resolveDir, pluginData: NAMESPACE });
      if (found.external || !found.path.includes('node_modules')) return null;
      if (!(await isCommonJs(build, found.path))) return null;
      // A relative path keeps the bundle the same on every machine.
      return { namespace: NAMESPACE, path: path.relative(root, found.path) };
    });
    build.onLoad({ filter: /./, namespace: NAMESPACE }, ({ path: file }) => {
      const exported: unknown = createRequire(import.meta.url)(path.join(root, file));
      const names = Object.keys(exported ?? {}).filter((name) => /^(?!default$)\w+$/.test(name));
      const contents = [
        `const all = require(${JSON.stringify(`./${file}`)});`,
        'export default all;',
        ...names.map((name) => `const _${name} = all.${name}; export { _${name} as ${name} };`),
      ];
      return { contents: contents.join('\n'), resolveDir: root };
    });
  },
};

async function isCommonJs({ esbuild }: PluginBuild, file: string): Promise<boolean> {
  const { metafile } = await esbuild.build({
    entryPoints: [file],
    format: 'esm',
    write: false,
    metafile: true,
    logLevel: 'silent',
  });
  return Object.values(metafile.inputs).some(({ format }) => format === 'cjs');
}
