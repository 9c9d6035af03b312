import { shellWord } from '@bugbot/core/internal';
import {
  TOOLS_FOLDER,
  type DependencyPlan,
  type PlanSources,
} from '../../set-up/dependency-plan.js';
import { installedJdks } from './jdks.js';
import type { JvmBuild } from './jvm-build.js';
import { buildAt } from './jvm-builds.js';

export async function jvmPlan(sources: PlanSources, dir: string): Promise<DependencyPlan> {
  const build = await buildAt(sources.project, dir);
  if (!build) return { steps: [] };
  const jdks = await installedJdks(sources.env);
  const { files, install, readable } = await build.setUp(jdks, sources.env);
  const hasWrapper = Object.values(build.wrapper).every((name) =>
    sources.tracked.has(dir ? `${dir}/${name}` : name),
  );
  const settings = Object.entries(files).map(([file, text]) => writeInHome(file, text));
  const tools = [...(hasWrapper ? [wrapperScript(build)] : []), settings.join('\n')];
  // Linters fetch their engines and rules only when they run.
  const linters = build.checks().map((check) => `${check.replace(' --offline', '')} || true`);
  return {
    outside: jdks.map(({ home }) => home),
    steps: [
      ...tools.map((script) => ({ dir, script, stage: 'tool' as const })),
      { dir, script: install, stage: 'install', readable },
      ...linters.map((script) => ({ dir, script, stage: 'warm' as const, readable })),
    ],
  };
}

/** A line of shell that writes a file under HOME. */
function writeInHome(file: string, text: string): string {
  const target = `"$HOME"/${shellWord(file)}`;
  return `mkdir -p "$(dirname ${target})" && printf %s ${shellWord(text)} >${target}`;
}

/**
 * Fetches the version that the project's wrapper names. Where that works, `mvn` or `gradle` then
 * starts the wrapper in that build, so that every command is spelt the same either way.
 */
function wrapperScript({ program: tool, wrapper: { script, properties } }: JvmBuild): string {
  const fetched = `"$HOME/${TOOLS_FOLDER}/fetched-wrappers"`;
  const launcher = `${TOOLS_FOLDER}/bin/${tool}`;
  // A wrapper may have been committed without its executable bit, and older ones need bash.
  const start = (folder: string) => `"$(command -v bash || echo sh)" "${folder}/${script}"`;
  const text = `#!/bin/sh
dir=$PWD
while [ -n "$dir" ] && [ ! -f "$dir/${properties}" ]; do dir=\${dir%/*}; done
if [ -n "$dir" ] && grep -qxF "$(cksum <"$dir/${properties}")" ${fetched}; then
  exec ${start('$dir')} "$@"
fi
PATH=$(printf %s "$PATH" | tr : '\\n' | grep -vF /${TOOLS_FOLDER}/ | paste -sd: -)
exec ${tool} "$@"
`;
  return `if ${start('.')} --version; then
${writeInHome(launcher, text)}
chmod +x "$HOME/${launcher}"
cksum <${properties} >>${fetched}
else
echo "${script} did not start, so ${tool} is taken from PATH."
command -v ${tool}
fi`;
}
