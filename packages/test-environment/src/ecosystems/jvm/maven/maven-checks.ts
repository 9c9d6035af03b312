import { shellWords } from '@bugbot/core/internal';
import { pathFrom } from '../../../folders.js';
import type { Formatter } from '../../ecosystem.js';
import { JVM_SOURCES } from '../jvm-files.js';
import { elementsAt, xmlTextAt, xmlTextsAt, type XmlElement } from './pom.js';
import { activeModules, type Reactor } from './reactors.js';

interface Linter {
  /** As `group:artifact`. */
  plugin: string;
  goal: string;
  /** Whether it has rules of its own, so that being listed is reason enough to run it. */
  isFormatter?: true;
  needsClasses?: true;
}

const SPOTLESS = 'com.diffplug.spotless:spotless-maven-plugin';
const SPRING_FORMAT = 'io.spring.javaformat:spring-javaformat-maven-plugin';
const LINTERS: Linter[] = [
  { plugin: SPOTLESS, goal: 'check', isFormatter: true },
  { plugin: SPRING_FORMAT, goal: 'validate', isFormatter: true },
  { plugin: 'com.spotify.fmt:fmt-maven-plugin', goal: 'check', isFormatter: true },
  { plugin: 'com.github.gantsign.maven:ktlint-maven-plugin', goal: 'check', isFormatter: true },
  { plugin: 'net.revelc.code.formatter:formatter-maven-plugin', goal: 'validate' },
  { plugin: 'net.revelc.code:impsort-maven-plugin', goal: 'check' },
  { plugin: 'org.apache.maven.plugins:maven-checkstyle-plugin', goal: 'check' },
  { plugin: 'com.github.ozsie:detekt-maven-plugin', goal: 'check' },
  { plugin: 'com.mycila:license-maven-plugin', goal: 'check' },
  { plugin: 'org.apache.maven.plugins:maven-pmd-plugin', goal: 'check', needsClasses: true },
  { plugin: 'com.github.spotbugs:spotbugs-maven-plugin', goal: 'check', needsClasses: true },
  { plugin: 'org.codehaus.mojo:animal-sniffer-maven-plugin', goal: 'check', needsClasses: true },
];
/** `--quiet` would also hide the faults that a linter logs as warnings. */
const MVN = ['mvn', '--batch-mode', '--offline', '-Dorg.slf4j.simpleLogger.defaultLogLevel=warn'];

export function mavenChecks(reactor: Reactor): string[] {
  // Compiling runs the linters that are bound to earlier phases, and a fault there would end it.
  const others = LINTERS.filter(
    ({ plugin, needsClasses }) => !needsClasses && usesOf(reactor, plugin).declarations.length > 0,
  ).map(({ plugin }) => `-D${plugin === SPOTLESS ? 'spotless.check' : prefixOf(plugin)}.skip`);
  return LINTERS.flatMap((linter) => {
    const { declarations, selection } = usesOf(reactor, linter.plugin);
    const goals = new Set(declarations.flatMap((plugin) => goalsOf(linter, plugin)));
    const before = linter.needsClasses ? [...others, 'compile'] : [];
    const siblings = linter.needsClasses && selection.length > 0 ? ['--also-make'] : [];
    return [...goals].map((goal) =>
      shellWords([...MVN, '--fail-at-end', ...selection, ...siblings, ...before, goal]),
    );
  });
}

/** A goal that is called by itself gets an execution's configuration only if it names that execution. */
function goalsOf(linter: Linter, plugin: XmlElement[]): string[] {
  const { plugin: name, goal, isFormatter, needsClasses } = linter;
  const isConfigured = (parts: XmlElement[]) => elementsAt(parts, 'configuration').length > 0;
  const call = `${prefixOf(name)}:${goal}`;
  const bound = elementsAt(plugin, 'executions/execution')
    .filter((execution) => xmlTextsAt(execution, 'goals/goal').includes(goal))
    .filter((execution) => xmlTextAt(execution, 'phase') !== 'none')
    .map((execution) =>
      isConfigured([execution]) ? `${call}@${xmlTextAt(execution, 'id') || 'default'}` : call,
    );
  if (bound.length > 0) return bound;
  return (isFormatter ?? (isConfigured(plugin) && !needsClasses)) ? [call] : [];
}

export function mavenFormatters(reactor: Reactor): Formatter[] {
  const formatter = (
    plugin: string,
    files: RegExp,
    limit: (files: readonly string[]) => string,
  ) => {
    const { declarations, selection } = usesOf(reactor, plugin);
    const name = prefixOf(plugin);
    const command = (paths: readonly string[]) =>
      shellWords([...MVN, ...selection, limit(paths), `${name}:apply`]);
    return declarations.length > 0 ? [{ name, files, command }] : [];
  };
  return [
    ...formatter(SPOTLESS, JVM_SOURCES, (files) => {
      // Patterns for absolute paths, with commas between them.
      const patterns = files.map((file) => `.*/${file.replace(/[^\w/-]/g, '.')}`);
      return `-DspotlessFiles=${patterns.join(',')}`;
    }),
    ...formatter(SPRING_FORMAT, /(^|\/)src\/\w+\/java\/.*\.java$/, (files) => {
      const inSourceFolder = files.map((file) => file.replace(/^(.*?\/)??src\/\w+\/java\//, ''));
      return `-Dspring-javaformat.includes=${inSourceFolder.join(',')}`;
    }),
  ];
}

/** Where the plugin is listed, with what `pluginManagement` says of it, and the options that select those modules. */
function usesOf(reactor: Reactor, plugin: string) {
  const find = (pom: XmlElement, route: string) =>
    elementsAt(pom, route).filter(
      (each) =>
        plugin.endsWith(`:${xmlTextAt(each, 'artifactId')}`) &&
        plugin.startsWith(xmlTextAt(each, 'groupId')),
    );
  const active = activeModules(reactor);
  const users = active.filter(({ pom }) => find(pom, 'build/plugins/plugin').length > 0);
  const managed = active.flatMap(({ pom }) => find(pom, 'build/pluginManagement/plugins/plugin'));
  const declarations = users
    .flatMap(({ pom }) => find(pom, 'build/plugins/plugin'))
    .map((listed) => [listed, ...managed]);
  const isInherited = users.some((module) => module.dir === reactor.dir);
  const folders = users.map((module) => pathFrom(reactor.dir, module.dir));
  return { declarations, selection: isInherited ? [] : ['--projects', folders.join(',')] };
}

function prefixOf(plugin: string): string {
  return plugin.replace(/^.*:(maven-)?|(-maven)?-plugin$/g, '');
}
