import os from 'node:os';
import { SampleRepository } from '@bugbot/testkit';
import { expect, test } from '@jest/globals';
import { runIn, statuses, throwers } from '../../../testing/jvm-projects.js';
import { openProverIn } from '../../../testing/open-prover.js';

const env = { PATH: `${os.homedir()}/.cache/bugbot-toolchains/gradle/bin:${process.env.PATH}` };

test('a Gradle build with Java and Kotlin projects runs offline, file by file', async () => {
  // Neither file lies in its package's folder, and the test's classes are not named after theirs.
  const CART = 'core/src/main/kotlin/Carts.kt';
  const TEST = 'core/src/test/kotlin/MeanTests.kt';
  const PAGE_TEST = 'web/src/test/java/shop/PageTest.java';
  const { dir } = SampleRepository.create({
    'settings.gradle': `pluginManagement { repositories { mavenCentral() } }
include 'core', 'site'
project(':site').projectDir = file('web')\n`,
    'gradle.properties': 'org.gradle.configuration-cache=true\norg.gradle.caching=true\n',
    'build.gradle': `plugins { id 'org.jetbrains.kotlin.jvm' version '2.2.21' apply false }
subprojects {
  apply plugin: 'java'
  repositories { mavenCentral() }
  dependencies {
    testImplementation 'org.junit.jupiter:junit-jupiter:5.11.4'
    testRuntimeOnly 'org.junit.platform:junit-platform-launcher'
  }
  test { useJUnitPlatform(); failFast = true }
}\n`,
    'core/build.gradle': `apply plugin: 'org.jetbrains.kotlin.jvm'\n`,
    'web/build.gradle': `apply plugin: 'jacoco'
dependencies { implementation project(':core') }
test { finalizedBy jacocoTestReport }\n`,
    [CART]: 'package shop.cart\n\nfun mean(sum: Int, count: Int) = sum / count\n',
    [PAGE_TEST]: `package shop;
class PageTest {
  @org.junit.jupiter.api.Test void mean() { assert shop.cart.CartsKt.mean(2, 1) == 2; }
}\n`,
  });
  const { environment, warnings } = await openProverIn(dir, { env });
  expect([environment.problem, ...warnings]).toEqual([null]);

  const source = `package shop.cart
import org.junit.jupiter.api.*
class EmptyCart {
  @Test fun \`has no mean\`() { assert(runCatching { mean(0, 0) }.isSuccess) }
  @Nested inner class Counted {
    @org.junit.jupiter.params.ParameterizedTest
    @org.junit.jupiter.params.provider.ValueSource(ints = [0, 1])
    fun counts(count: Int) { assertDoesNotThrow { mean(1, count) } }
  }
}\n`;
  const [red, suite] = await runIn(
    environment,
    { [TEST]: source },
    { files: [TEST], watch: [CART] },
    {},
  );
  const expected = {
    'shop.cart.EmptyCart > has no mean()': 'failed',
    'shop.cart.EmptyCart$Counted > counts(int)[1]': 'failed',
    'shop.cart.EmptyCart$Counted > counts(int)[2]': 'passed',
  };
  expect(red).toMatchObject({ exitCode: 1, unloaded: [] });
  expect(statuses(red)).toEqual(expected);
  expect(new Set(red.tests.map(({ file }) => file))).toEqual(new Set([TEST]));
  expect(throwers(red, 'java.lang.ArithmeticException', CART)).toEqual(
    Object.keys(expected).slice(0, 2),
  );
  expect(statuses(suite)).toEqual({ ...expected, 'shop.PageTest > mean()': 'passed' });

  const [broken] = await runIn(environment, { [CART]: null }, { files: [PAGE_TEST] });
  expect(broken).toMatchObject({
    tests: [],
    unloaded: [{ file: PAGE_TEST, message: expect.stringContaining('shop.cart does not exist') }],
  });
});
