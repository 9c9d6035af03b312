import { existsSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { shellWord, type Environment } from '@bugbot/core/internal';
import { pathFrom } from '../../../folders.js';
import type { Jdk } from '../jdks.js';
import type { JvmSetUp } from '../jvm-build.js';
import { needsJarsFile, ONLINE_PLUGINS, TEST_OPTIONS } from './maven-options.js';
import { xmlTextAt, xmlTextsAt } from './pom.js';
import type { Reactor } from './reactors.js';

export function mavenSetUp(reactor: Reactor, jdks: Jdk[], env: Environment): JvmSetUp {
  // A local repository has the layout of a remote one, so private artifacts need no credential.
  const readable = env.HOME ? [path.join(env.HOME, '.m2/repository')].filter(existsSync) : [];
  const files = {
    '.m2/settings.xml': settingsXml(readable),
    '.m2/toolchains.xml': toolchainsXml(jdks),
  };
  return { files, install: fetchAndCompile(reactor), readable };
}

/**
 * Surefire fetches its provider only once it has a test class, so each module gets an empty one.
 * A module that needs a sibling's jar fails in the test phase, and then `package` is tried.
 */
function fetchAndCompile(reactor: Reactor): string {
  const { dir, modules } = reactor;
  const folders = modules
    .filter(({ pom }) => xmlTextAt(pom, 'packaging') !== 'pom')
    .map((module) => shellWord(`./${pathFrom(dir, `${module.dir}/target/test-classes/bugbot`)}`))
    .join(' ');
  const poms = modules.map(({ pom }) => pom);
  const isElsewhere = xmlTextsAt(poms, 'build/directory', 'build/testOutputDirectory').some(
    Boolean,
  );
  const tests = isElsewhere ? '*Test*#bugbotNoTest' : 'bugbot.NoTests';
  const mvn = ['mvn', ...TEST_OPTIONS, `-Dtest=${tests}`].map(shellWord).join(' ');
  const withJars = `[ "$(cat "$work/test.code")" = 0 ] || {
  build package
  if [ "$(built package)" -gt "$(built test)" ]; then phase=package; : >"$HOME/${needsJarsFile(reactor)}"; fi
}`;
  return `work=$(mktemp -d) phase=test
echo 'package bugbot; public class NoTests {}' >"$work/NoTests.java"
javac -J-XX:TieredStopAtLevel=1 -nowarn -source 8 -target 8 "$work/NoTests.java" 2>"$work/log" || cat "$work/log"
build() {
  for folder in ${folders}; do mkdir -p "$folder"; cp "$work/NoTests.class" "$folder"; done
  code=0; ${mvn} "$1" >"$work/$1.log" 2>&1 || code=$?
  echo $code >"$work/$1.code"
  rm -rf ${folders}
}
built() { grep -c ' SUCCESS \\[' "$work/$1.log" || true; }
build test
${modules.length > 1 ? withJars : ''}
grep -vE '^(\\[INFO\\] )?Download(ing|ed)' "$work/$phase.log"
exit "$(cat "$work/$phase.code")"`;
}

function settingsXml(caches: string[]): string {
  const repository = (tag: string) =>
    caches
      .map((folder) => `<url>${escapeXml(pathToFileURL(folder).href)}</url>`)
      .map(
        (url) =>
          `<${tag}><id>user-cache</id>${url}<releases><checksumPolicy>ignore</checksumPolicy></releases></${tag}>`,
      )
      .join('');
  return `<settings>
<localRepository>\${user.home}/.m2/repository</localRepository>
<profiles><profile><id>bugbot</id>
<properties>${ONLINE_PLUGINS.map((name) => `<${name}>true</${name}>`).join('')}</properties>
<repositories>${repository('repository')}</repositories>
<pluginRepositories>${repository('pluginRepository')}</pluginRepositories>
</profile></profiles>
<activeProfiles><activeProfile>bugbot</activeProfile></activeProfiles>
</settings>
`;
}

function toolchainsXml(jdks: Jdk[]): string {
  const entries = jdks.map(
    ({ home, major }) =>
      `<toolchain><type>jdk</type><provides><version>${major > 8 ? '' : '1.'}${major}</version></provides><configuration><jdkHome>${escapeXml(home)}</jdkHome></configuration></toolchain>\n`,
  );
  return `<toolchains>\n${entries.join('')}</toolchains>\n`;
}

function escapeXml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}
