import { createHash } from 'node:crypto';
import type { Reactor } from './reactors.js';

/** Plugins that need the network or Docker. They are off for every command, the agent's too. */
export const ONLINE_PLUGINS = [
  ...['skip.installnodenpm', 'skip.installnodepnpm', 'skip.installyarn', 'skip.installbun'],
  ...['skip.installnodecorepack', 'skip.corepack', 'skip.npm', 'skip.npx', 'skip.pnpm'],
  ...['skip.yarn', 'skip.bun', 'skip.bower', 'skip.grunt', 'skip.gulp', 'skip.webpack'],
  ...['skip.karma', 'dependency-check.skip', 'ossindex.skip', 'cyclonedx.skip', 'docker.skip'],
  ...['dockerfile.skip', 'jib.skip', 'gpg.skip'],
];

/** Plugins that judge, rewrite, measure or package the code. No test depends on them. */
const SLOW_PLUGINS = [
  ...['enforcer', 'checkstyle', 'pmd', 'cpd', 'spotbugs', 'findbugs', 'animal.sniffer', 'rat'],
  ...['forbiddenapis', 'modernizer', 'license', 'japicmp', 'revapi', 'mdep.analyze', 'detekt'],
  ...['spotless.check', 'spotless.apply', 'spring-javaformat', 'fmt', 'formatter', 'impsort'],
  ...['sort', 'ktlint', 'prettier', 'jacoco', 'kover', 'maven.javadoc', 'maven.source'],
  ...['assembly', 'spring-boot.repackage', 'asciidoctor', 'buildinfo'],
];

/** For any run of Surefire by bugbot. Failed tests must not stop the modules that come later. */
export const TEST_OPTIONS = [
  ...['--batch-mode', '--fail-at-end', '-Dmaven.test.failure.ignore=true'],
  ...['-Dsurefire.failIfNoSpecifiedTests=false', '-DfailIfNoTests=false'],
  ...['-Dsurefire.rerunFailingTestsCount=0', '-Dsurefire.skipAfterFailureCount=0'],
  ...['-DtrimStackTrace=false', '-DdisableXmlReport=false', '-Dmaven.build.cache.enabled=false'],
  // A jar that seems up to date may hold a class whose source is gone.
  ...['-Dmaven.jar.forceCreation=true', '-Djar.forceCreation=true'],
  ...SLOW_PLUGINS.map((name) => `-D${name}.skip=true`),
];

/** Under HOME. Set-up makes it where modules need their siblings as jars. */
export function needsJarsFile({ dir }: Reactor): string {
  return `.m2/needs-jars-${createHash('sha256').update(dir).digest('hex').slice(0, 12)}`;
}
