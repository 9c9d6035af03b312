import { shellWord } from '@bugbot/core/internal';
import type { Formatter } from '../../ecosystem.js';
import { JVM_SOURCES } from '../jvm-files.js';

const GRADLE = 'gradle --offline --quiet --console=plain';
const SPOTLESS = /\bcom\.diffplug\.(gradle\.)?spotless\b/;
/** How each plugin shows in a build script, and its tasks. */
const LINTERS: [RegExp, string][] = [
  [SPOTLESS, 'spotlessCheck'],
  [/\bio\.spring\.javaformat\b/, 'checkFormat'],
  [/\borg\.jlleitschuh\.gradle\.ktlint\b/, 'ktlintCheck'],
  [/\borg\.jmailen\.kotlinter\b/, 'lintKotlin'],
  [/\bcom\.ncorti\.ktfmt\.gradle\b/, 'ktfmtCheck'],
  [/\b(io\.gitlab\.arturbosch|dev)\.detekt\b/, 'detekt'],
  [corePlugin('checkstyle'), 'checkstyleMain checkstyleTest'],
  [corePlugin('pmd'), 'pmdMain pmdTest'],
];

/** As `id 'pmd'`, `apply plugin: 'pmd'`, or Kotlin's bare `pmd` on a line of its own. */
function corePlugin(name: string): RegExp {
  return new RegExp(`\\b(id|plugin)[ (:=]+["']${name}["']|^[ \\t]*${name}[ \\t\\r]*$`, 'm');
}

export function gradleChecks(scripts: string): string[] {
  return LINTERS.filter(([plugin]) => plugin.test(scripts)).map(
    ([, tasks]) => `${GRADLE} --continue ${tasks}`,
  );
}

export function gradleFormatters(scripts: string): Formatter[] {
  if (!SPOTLESS.test(scripts)) return [];
  // Spotless's hook for editors takes one absolute path.
  const format = (file: string) =>
    `${GRADLE} -Dorg.gradle.configuration-cache=false spotlessApply -PspotlessIdeHook="$PWD"/${shellWord(file)}`;
  const command = (files: readonly string[]) => files.map(format).join(' && ');
  return [{ name: 'spotless', files: JVM_SOURCES, command }];
}
