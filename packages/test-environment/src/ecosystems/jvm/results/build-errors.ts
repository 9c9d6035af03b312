import { stripVTControlCharacters } from 'node:util';

const MAX_LINES = 200;
/** Where javac, kotlinc, Maven or Gradle starts to say why something was not built or run. */
const START =
  /^\[ERROR\] (COMPILATION ERROR|Failed to execute goal|.*\.(java|kt|scala|groovy):|.*(forked VM terminated|timeout in the fork|error in the forked process))|^e: |^\S.*\.(java|scala|groovy): ?\d+: |^\* What went wrong:/;
const END =
  /^\[(INFO|WARNING)\] [^-]|^\[ERROR\] (-> \[Help|To see the full)|^> Task |^\* Try:|^FAILURE: /;
/** With failed tests ignored, Surefire may also ignore a JVM that ended early. */
const FORK_DIED =
  /^\[ERROR\] .*(forked VM terminated|timeout in the fork|error in the forked process)/;

/** Gathers the build's own errors, which may lie anywhere in a long log. */
export class BuildErrors {
  readonly #lines: string[] = [];
  #isInside = false;
  hasForkDied = false;

  add(coloured: string): void {
    const line = stripVTControlCharacters(coloured);
    this.hasForkDied ||= FORK_DIED.test(line);
    this.#isInside =
      (START.test(line) && !line.includes(': warning: ')) || (this.#isInside && !END.test(line));
    if (this.#isInside && this.#lines.length < MAX_LINES) this.#lines.push(line);
  }

  get text(): string {
    return this.#lines.join('\n');
  }
}
