import { DomUtils } from 'htmlparser2';
import { javaMajorOf, type JavaLimits, type JavaRange } from '../jdks.js';
import { elementsAt, xmlText, xmlTextAt, xmlTextsAt } from './pom.js';
import { activeModules, type Reactor } from './reactors.js';

const LEVEL_PROPERTY = /^(java\.version|maven\.compiler\.(release|source|target|testRelease))$/;

export function mavenJava(reactor: Reactor): JavaLimits {
  const poms = activeModules(reactor).map(({ pom }) => pom);
  const properties = elementsAt(poms, 'properties/*');
  const valueOf = (text: string) =>
    text.replace(/\$\{(.*?)\}/g, (_, key) => xmlText(properties.find(({ name }) => name === key)));
  const plugins = elementsAt(poms, 'build/plugins/plugin', 'build/pluginManagement/plugins/plugin');
  const compilers = plugins.filter(
    (each) => xmlTextAt(each, 'artifactId') === 'maven-compiler-plugin',
  );
  const levels = [
    ...properties.filter(({ name }) => LEVEL_PROPERTY.test(name)),
    ...DomUtils.findAll(({ name }) => name === 'release' || name === 'source', compilers),
  ].map(xmlText);
  const rule = 'configuration/rules/requireJavaVersion/version';
  const ranges = xmlTextsAt(plugins, rule, `executions/execution/${rule}`).map(valueOf);
  return { levels: levels.map(valueOf), ranges: ranges.map(ofRange), pinned: null };
}

/** Maven's notation: `17` and `[17,)` have no upper end, and `[17,22)` ends with 21. */
function ofRange(range: string): JavaRange {
  const [, upper = '', bracket] = /([\d._]+)\s*([)\]])$/.exec(range) ?? [];
  const isExcluded = bracket === ')' && /^(1\.)?\d+(\.0)*$/.test(upper);
  return {
    lowest: javaMajorOf(range.replace(/^[[(]\s*/, '')) ?? 0,
    highest: (javaMajorOf(upper) ?? Infinity) - Number(isExcluded),
  };
}
