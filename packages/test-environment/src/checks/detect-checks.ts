import { groupBy } from '@bugbot/core/internal';
import { changesFiles, fetchesItsTool, withoutLauncher } from '../ci/command-kinds.js';
import { CommandReader, type ExpandedCommand } from '../ci/command-reader.js';
import { commandsIn } from '../ci/job-commands.js';
import { readCi } from '../ci/read-ci.js';
import { unquoted } from '../shell/shell-script.js';
import { typedAtTop } from '../ci/typed-at-top.js';
import type { ProjectRoot } from '../ecosystems/project-roots.js';
import { scriptIn } from '../folders.js';
import type { ProjectFiles } from '../project-files.js';
import { onlyLists } from './listing-command.js';

interface CheckCommand {
  /** As typed at the top. */
  command: string;
  dir: string;
  /** What finds and starts the tool, such as `npx `. */
  launcher: string;
  /** The tool and its arguments. */
  words: string[];
}

const NAMED_AS_CHECK =
  /(^|[/:_-])(lint|type-?check|check[:-]?types|(format|fmt)[:_-]check|check[:_-](format|fmt))($|[.:_-])|\/check(\.sh)?$/;
const NO_TOOL =
  /^(echo|printf|set|exit|true|rm|cp|mv|mkdir|git|test|\[|ls|cat|which|command|source|\.)$/;
const OWN_TOOL = /^(format|fmt|vet|clippy)$|^[^-].*\.([cm]?js|py|rb|php|sh)$/;
const BUILD_TASK = /^[\w.][\w.-]*:\w+$|^[a-z]+(Check|Main)$/;
const MAX_CHECKS = 300;

/** The project's type check, linter and format check: each one tool's call, as typed at the top. */
export async function detectChecks(project: ProjectFiles, roots: ProjectRoot[]): Promise<string[]> {
  const reader = await CommandReader.open(project, roots);
  const ofMembers: CheckCommand[] = [];
  const formatters: string[] = [];
  for (const { ecosystem, dir } of roots) {
    for (const line of (await ecosystem.checks?.(project, dir)) ?? [])
      ofMembers.push(checkOf(scriptIn(dir, line), commandsIn(dir, line)[0] ?? { dir, text: line }));
    for (const { name } of (await ecosystem.formatters?.(project, dir)) ?? [])
      formatters.push(name);
  }

  function checksOf(call: ExpandedCommand, isInCheck: boolean): ExpandedCommand[] {
    if (call.isOptional) return [];
    const isNamed = isNamedAsCheck(call) && !reader.isForeign(call);
    const parts = call.inner?.flatMap((part) => checksOf(part, isNamed)) ?? [];
    // A script whose parts cannot be typed by themselves is run whole.
    if (call.inner && (parts.length > 0 || !isNamed || call.inner.some(isUnfit))) return parts;
    const listing = call.commands.find((words) => onlyLists(words.join(' ')));
    if (listing && listing.join(' ') !== call.text)
      return commandsIn(call.dir, listing.join(' '), call.env).flatMap((part) =>
        checksOf({ ...part, inner: null, isForbidden: call.isForbidden }, true),
      );
    if (!call.words || !call.isLiteral || isUnfit(call)) return [];
    const isOwnTool =
      isInCheck && !NO_TOOL.test(call.words[0] ?? '') && !reader.is('installs', call);
    return isNamed || isOwnTool || reader.is('checks', call) ? [call] : [];
  }

  function isUnfit(call: ExpandedCommand): boolean {
    return (
      call.isForbidden ||
      fetchesItsTool(call.text) ||
      reader.isForeign(call) ||
      changesFiles(call.text, formatters) ||
      (!call.inner && reader.is('tests', call))
    );
  }

  // CI's arguments decide whether a pull request passes. A member knows best how to start the tool.
  function ciCheck(call: ExpandedCommand): CheckCommand {
    const check = checkOf('', call);
    const known = ofMembers.find(
      ({ dir, words }) => dir === call.dir && words[0] === check.words[0],
    );
    const text = known ? known.launcher + withoutLauncher(call.text) : call.text;
    return {
      ...check,
      command: typedAtTop({ ...call, text }, (name) => call.assigned.includes(name)),
    };
  }

  const ofCi = (await readCi(project, reader))
    .flatMap(({ calls }) => calls.flatMap((call) => checksOf(call, false)))
    .map(ciCheck);
  const tools = new Set(ofCi.map(toolOf));
  const all = [...ofCi, ...ofMembers.filter((check) => !tools.has(toolOf(check)))];
  const firsts = [...groupBy(all, subjectOf).values()].flatMap((same) => same.slice(0, 1));
  return firsts.slice(0, MAX_CHECKS).map(({ command }) => command);
}

function isNamedAsCheck({ text }: ExpandedCommand): boolean {
  const words = withoutLauncher(text).split(' ').slice(0, 2);
  return words.some((word) => NAMED_AS_CHECK.test(word) && !/fix|commit|staged/.test(word));
}

function checkOf(command: string, { dir, text }: { dir: string; text: string }): CheckCommand {
  const call = withoutLauncher(text);
  const launcher = text.slice(0, text.length - call.length);
  return { command, dir, launcher, words: call.split(' ').map(unquoted) };
}

/** One program may hold several tools, as `cargo fmt` and `cargo clippy` are, or `mvn pmd:check`. */
function toolOf({ dir, words: [program, ...rest] }: CheckCommand): string {
  const [action = ''] = rest;
  const own = OWN_TOOL.test(action) ? action : rest.findLast((word) => BUILD_TASK.test(word));
  return [dir, program, own].join('\0');
}

/** Calls that differ only in flags mostly find the same faults. */
function subjectOf({ dir, words }: CheckCommand): string {
  return [dir, ...words.filter((word) => !/^-[\w-]*$/.test(word))].join('\0');
}
