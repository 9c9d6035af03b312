import { describe, expect, it } from '@jest/globals';
import { projectOf } from '../../../testing/open-sample.js';
import { chooseJdk } from './jdks.js';
import { jvmBuilds } from './jvm-builds.js';
import { jvm } from './jvm.js';
import { wantedJava } from './wanted-java.js';

const pom = (rest = '') => `\uFEFF<project>\r\n<artifactId>a</artifactId>${rest}</project>`;
const plugin = (name, rest = '') =>
  `<build><plugins><plugin><artifactId>${name}</artifactId>${rest}</plugin></plugins></build>`;

describe('detection', () => {
  const project = projectOf({
    'api/pom.xml': pom(`<modules><module>the core/</module><!-- <module>old</module> --></modules>
      <profiles><profile><id>all</id><modules><module>../extra/pom.xml</module></modules></profile></profiles>`),
    'api/build.gradle': '',
    'api/the core/pom.xml': pom(),
    'api/the core/src/test/java/CartTest.java': '',
    'api/the core/src/it/sample/pom.xml': pom(),
    'api/old/pom.xml': pom(),
    'extra/pom.xml': pom(),
    'app/settings.gradle.kts': '',
    'app/buildSrc/settings.gradle.kts': '',
    'app/web/ui/build.gradle.kts': '',
    'app/web/ui/src/main/kotlin/Page.kt': '',
    'notes/pom.xml': '<a/>',
  });

  it('finds each build once, and gives a runner to those with sources', async () => {
    expect(await jvm.roots(project)).toEqual(['api', 'api/old', 'app']);
    expect(await jvm.runners(project)).toMatchObject([
      { name: 'maven', dir: 'api', hasSuite: true },
      { name: 'gradle', dir: 'app', hasSuite: false },
    ]);
  });

  it("names a file's module and the siblings that it needs", async () => {
    const [maven, gradle] = await jvm.runners(project);
    expect(maven.command(['api/the core/src/test/java/CartTest.java'])).toContain(
      "--projects 'the core' --also-make -Dtest=CartTest ",
    );
    expect(maven.command(['extra/src/test/java/TaxTest.java'])).toContain(
      '--projects ../extra --also-make --activate-profiles all ',
    );
    expect(gradle.command(['app/web/ui/src/integrationTest/kotlin/PageTest.kt'])).toBe(
      '(cd app && gradle --offline :web:ui:integrationTest --tests PageTest)',
    );
  });

  it.each([
    ['src/test/java/JSONTest.java', true],
    ['src/test/java/a/TestCart.java', true],
    ['src/it/java/CartIT.java', true],
    ['src/test/java/Fixtures.java', false],
    ['src/test/java/SPLIT.java', false],
    ['lib/src/main/java/OwnerSpec.java', false],
    ['src/commonMain/kotlin/AbTest.kt', false],
  ])('takes %s for a test: %s', (file, isTest) => {
    expect(jvm.testFiles.test(file)).toBe(isTest);
  });
});

describe('the JDK', () => {
  const jdks = [17, 25, 8, 21, 11].map((major) => ({ major, home: `/${major}` }));
  const level = (text) =>
    pom(
      `<properties><v>${text}</v><maven.compiler.source>\${v}</maven.compiler.source></properties>`,
    );
  const enforced = (range) =>
    pom(
      plugin(
        'maven-enforcer-plugin',
        `<configuration><rules><requireJavaVersion><version>${range}</version></requireJavaVersion></rules></configuration>`,
      ),
    );
  const compiled = (text) =>
    pom(
      plugin('maven-compiler-plugin', `<configuration><release>${text}</release></configuration>`),
    );
  const wrapper = (version) => ({
    'build.gradle': '',
    'gradle/wrapper/gradle-wrapper.properties': `distributionUrl=file\\:/gradle-${version}-bin.zip\r\n`,
  });

  it.each([
    ['the default, where it fits', { 'pom.xml': level('1.8') }, 17],
    ['the oldest that is new enough', { 'pom.xml': level('19') }, 21],
    ['one that still has the level', { 'pom.xml': level('1.6') }, 8],
    [
      "one for the compiler plugin's level",
      { 'pom.xml': compiled('<![CDATA[19]]><!-- 9 -->') },
      21,
    ],
    ['within an enforced range', { 'pom.xml': enforced('[11,17)') }, 11],
    ['the pinned one', { 'a/pom.xml': pom(), '.tool-versions': 'java temurin-25.0.1+8' }, 25],
    ['one that an old Gradle runs on', wrapper('6.9'), 8],
    ["a toolchain's", { 'build.gradle.kts': 'kotlin { jvmToolchain(21) }' }, 21],
    ['none, where none fits', { 'pom.xml': level('99') }, undefined],
  ])('is %s', async (_, texts, major) => {
    const project = projectOf(texts);
    const [build] = await jvmBuilds(project);
    expect(chooseJdk(jdks, await wantedJava(project, build))?.major).toBe(major);
  });

  it('is what a new workflow installs', async () => {
    const [step] = await jvm.ci.toolchainSteps(projectOf({ 'pom.xml': level('23') }));
    expect(step.with['java-version']).toBe('25');
  });
});

it('gives set-up the proxy, and Java a HOME with a space in it', async () => {
  const env = { HTTPS_PROXY: 'http://proxy.test:3128/', no_proxy: '.corp.test' };
  const sources = { project: projectOf({ 'pom.xml': pom() }), env };
  const context = { sources, dirs: [''], home: '/my home', outside: [] };
  const { env: online } = await jvm.variables({ ...context, isSetUp: true });
  const { env: offline } = await jvm.variables({ ...context, isSetUp: false });

  expect(online.MAVEN_OPTS).toMatch(/Host=proxy.test -Dhttps.proxyPort=3128 .*\|\*\.corp\.test/);
  expect(offline.MAVEN_OPTS).not.toMatch(/proxy|home/);
  expect(offline.JAVA_TOOL_OPTIONS).toBe('"-Duser.home=/my home"');
});

describe('checks', () => {
  const execution = (rest) =>
    `<executions><execution><id>own</id><goals><goal>check</goal></goals>${rest}</execution></executions>`;
  const endings = async (texts) =>
    (await jvm.checks(projectOf(texts), '')).map((line) =>
      line.replace(/^.*--(fail-at-end|continue) /, ''),
    );

  it.each([
    [plugin('maven-checkstyle-plugin'), []],
    [plugin('maven-checkstyle-plugin', execution('<phase>none</phase>')), []],
    [plugin('maven-checkstyle-plugin', execution('<configuration/>')), ['checkstyle:check@own']],
    [
      plugin('spotless-maven-plugin') + plugin('maven-pmd-plugin', execution('')),
      ['spotless:check', '-Dspotless.check.skip compile pmd:check'],
    ],
  ])('follow the POM: %#', async (build, expected) => {
    expect(await endings({ 'pom.xml': pom(build) })).toEqual(expected);
  });

  it("follow Gradle's scripts and catalog, but not their comments", async () => {
    const texts = {
      'build.gradle.kts': 'plugins {\r\n  checkstyle\r\n  // id("dev.detekt")\r\n}',
      'gradle/libs.versions.toml': 'spotless = { id = "com.diffplug.spotless" }',
    };
    expect(await endings(texts)).toEqual(['spotlessCheck', 'checkstyleMain checkstyleTest']);
  });

  it("take the place of CI's own spelling", async () => {
    const project = projectOf({ 'pom.xml': pom(plugin('spotless-maven-plugin')) });
    const detected = await jvm.checks(project, '');
    expect(await jvm.ci.expand(project, '', './mvnw -B spotless:check')).toEqual(detected);
    expect(await jvm.ci.expand(project, '', detected[0])).toBeNull();
  });

  it.each([
    ['./mvnw -B clean verify', ['tests']],
    ['./gradlew :app:check --info', ['tests']],
    ['mvn install -DskipTests', []],
    ['./gradlew build -x test', []],
    ['mvn -q checkstyle:check@own', ['checks']],
    ['gradle :app:ktlintCheck', ['checks']],
    ['mvn dependency:go-offline', ['installs']],
  ])('and tests are told apart in %s', (command, kinds) => {
    expect(['installs', 'tests', 'checks'].filter((kind) => jvm.ci[kind].test(command))).toEqual(
      kinds,
    );
  });
});
