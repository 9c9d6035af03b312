import type { ProjectFiles } from '../../project-files.js';
import type { CiPatterns, WorkflowStep } from '../ecosystem.js';
import { setUpStep } from '../set-up-action.js';
import { buildAt, jvmBuilds } from './jvm-builds.js';
import { wantedJava } from './wanted-java.js';

const SKIPS_TESTS = /.*\s(-DskipTests(=true)?|-Dmaven\.test\.skip(=true)?|-x\s+test)(\s|$)/;
const LINTS = [
  /(spotless|checkstyle|ktlint|detekt|fmt|impsort|license|pmd|spotbugs|animal-sniffer):check(@\S+)?/,
  /(spring-javaformat|formatter):validate(@\S+)?/,
  /(\S*:)?((spotless|ktlint|ktfmt)Check|checkFormat|lintKotlin|detekt)/,
  /(\S*:)?(checkstyle|pmd|spotbugs)(Main|Test)/,
];
const LONG_TERM_RELEASES = [8, 11, 17, 21, 25];
const USUAL_RELEASE = 21;
const CHECKS = callOf(LINTS);
const GOALS = callOf([/verify|package|install|(\S*:)?test|(:\S*:|:)?(build|check)/]);
const TESTS = new RegExp(`^(?!${SKIPS_TESTS.source})${GOALS.source}`);

export const JVM_CI: CiPatterns = {
  // Not `mvn install -DskipTests`: it leaves siblings where a later run could take them, stale.
  installs: callOf([/dependency:(go-offline|resolve\S*)/]),
  tests: TESTS,
  checks: CHECKS,
  // Set-up has fetched what the detected checks need, and nothing for any other.
  async expand(project, dir, command) {
    if (!CHECKS.test(command) || TESTS.test(command) || command.includes(' --offline '))
      return null;
    const detected = (await buildAt(project, dir))?.checks() ?? [];
    return detected.length > 0 ? detected : null;
  },
  toolchainAction: /\/setup-(java|graalvm|gradle)@/,
  toolchainSteps,
};

/** Maven or Gradle, with one of these goals among its arguments. */
function callOf(goals: RegExp[]): RegExp {
  const any = goals.map(({ source }) => source).join('|');
  return new RegExp(String.raw`^(\S*/)?(mvn[wd]?|gradlew?)\s(.*\s)?(${any})(\s|$)`);
}

async function toolchainSteps(project: ProjectFiles): Promise<WorkflowStep[]> {
  const [build] = await jvmBuilds(project);
  const wanted = build && (await wantedJava(project, build));
  const { lowest = 0, highest = Infinity, pinned = null } = wanted ?? {};
  const fitting = LONG_TERM_RELEASES.filter((major) => major >= lowest && major <= highest);
  const usual = fitting.findLast((major) => major <= USUAL_RELEASE) ?? fitting[0] ?? lowest;
  return setUpStep(project, {
    uses: 'actions/setup-java@v5',
    language: 'java',
    versionFiles: ['.java-version'],
    version: String(pinned ?? usual),
    inputs: { distribution: 'temurin' },
  });
}
