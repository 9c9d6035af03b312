import type { FileDiff } from '@bugbot/workspace/internal';
import { isProductCode, isTestCode } from './candidate.js';

const CRASH =
  /\b(crash|panic|segfault|traceback|uncaught|unhandled|stack ?overflow|recursion|deref|NPE\b|nil\b|null ?pointer|NoneType|out of (range|bounds)|(div\w+|divide) by zero|cannot read prop|(error|status|http) 500|500 error|internal server error)/i;
const ERROR_TYPE = /[a-z](Error|Exception)\b/;
const THROWS = /\b(throw[ns]?|throwing|rais(e[sd]?|ing)|exceptions?)\b/i;
const FIX = /\b(fix(e[sd])?|bug(fix)?|hotfix|regression|prevent|avoid|guard|handle)\b|🐛/iu;
const EDGE = /\b(null|none|undefined|empty|missing|malformed|invalid|edge.case|errors?)\b/i;
const OTHER_WORK =
  /^\W{0,4}(feat|feature|add|adds|added|implement|introduce|support|refactor|perf|chore|docs?|style|tests?|ci|build|bump|release|revert|deprecate|rename|remove|drop)\b/i;
const GUARD =
  /\b(catch|except|rescue|recover|nil|null|None|undefined|isinstance|typeof|instanceof|IsNil|IsValid|isset|is_empty|isEmpty|checked_\w+|saturating_\w+)\b|\?\.|\?\?|&\.|\bif \(?(!|not )/;

const MAX_TEXT = 4000;
const YEAR_MS = 365 * 24 * 60 * 60 * 1000;
const SMALL_FIX_LINES = 30;
const LARGE_FIX_LINES = 150;

/** How much a commit message sounds like the fix of a crash. Zero is no sign either way. */
export function messageSigns(message: string): number {
  const [subject = '', ...lines] = message.slice(0, MAX_TEXT).split('\n');
  const body = lines.join('\n');
  const namesCrash = (text: string) => CRASH.test(text) || ERROR_TYPE.test(text);
  const isFix = FIX.test(subject);
  return sum([
    [namesCrash(subject), 5],
    [!namesCrash(subject) && namesCrash(body), 3],
    [THROWS.test(`${subject}\n${body}`), 1],
    [isFix, 2],
    [!isFix && FIX.test(body), 1],
    [EDGE.test(subject), 1],
    [!isFix && OTHER_WORK.test(subject), -4],
  ]);
}

/** The same for what a commit changed: a small guard, with a test that speaks of a crash. */
export function diffSigns(diffs: FileDiff[]): number {
  const product = diffs.filter(({ path }) => isProductCode(path));
  const tests = addedLines(diffs.filter(({ path }) => isTestCode(path)));
  const size = product.reduce((lines, { added, removed }) => lines + added + removed, 0);
  return sum([
    [tests.some((line) => CRASH.test(line) || /NotPanic|NotThrow|not\.toThrow/.test(line)), 2],
    [addedLines(product).some((line) => GUARD.test(line)), 1],
    [size <= SMALL_FIX_LINES, 1],
    [size > LARGE_FIX_LINES, -3],
    [product.some(({ status }) => status === 'added'), -2],
  ]);
}

/** The older a commit, the less likely it is that today's toolchain installs and runs it. */
export function agePenalty(date: Date, newest: Date): number {
  return Math.min(Math.max(newest.getTime() - date.getTime(), 0) / YEAR_MS, 8) * 0.75;
}

function addedLines(diffs: FileDiff[]): string[] {
  return diffs
    .flatMap(({ hunks }) => hunks.flatMap(({ lines }) => lines))
    .filter((line) => line.startsWith('+'));
}

function sum(signs: [holds: boolean, weight: number][]): number {
  return signs.reduce((total, [holds, weight]) => total + (holds ? weight : 0), 0);
}
