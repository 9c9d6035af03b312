import type { ProjectFiles } from '../../project-files.js';
import type { CiHabits, WorkflowStep } from '../ecosystem.js';
import { setUpStep } from '../set-up-action.js';
import { jvmBuilds } from './jvm-builds.js';
import { wantedJava } from './wanted-java.js';

const TOOL = String.raw`^(\S*/)?(mvn[wd]?|gradlew?)\s(.*\s)?`;
const SKIPS_TESTS = String.raw`.*\s(-DskipTests(=true)?|-Dmaven\.test\.skip(=true)?|-x\s+test)(\s|$)`;
const PUBLISHES = String.raw`.*[\s:](deploy|publish\w*|release:\w+|jib\S*|sonar\S*)(\s|$)`;
const LINTS = String.raw`(spotless|checkstyle|ktlint|detekt|fmt|impsort|license|pmd|spotbugs):check|(spring-javaformat|formatter):validate|(\S*:)?((spotless|ktlint|ktfmt)Check|checkFormat|lintKotlin|detekt|(checkstyle|pmd|spotbugs)(Main|Test))`;
const LONG_TERM_RELEASES = [8, 11, 17, 21, 25];
const USUAL_RELEASE = 21;

export function jvmCi(): CiHabits {
  const call = (unless: string, goals: string) =>
    new RegExp(String.raw`^(?!${unless})${TOOL.slice(1)}(${goals})(\s|$)`);
  return {
    // `mvn install` is left out: it would put siblings where a later run could take them, stale.
    installs: call(
      PUBLISHES,
      String.raw`dependency:(go-offline|resolve\S*)|testClasses|test-compile`,
    ),
    tests: call(
      `${PUBLISHES}|${SKIPS_TESTS}`,
      String.raw`verify|package|install|(\S+:|:)?(?<!\w:(?=check))(test|build|check)`,
    ),
    checks: call(PUBLISHES, LINTS),
    toolchainAction: /\/setup-(java|graalvm|gradle)@/,
    toolchainSteps,
  };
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
