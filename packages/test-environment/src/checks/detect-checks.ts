import { changesFiles, fetchesItsTool, withoutLauncher } from '../ci/command-kinds.js';
import { CommandReader, type Call } from '../ci/command-reader.js';
import { commandsIn } from '../ci/job-commands.js';
import { readCi } from '../ci/read-ci.js';
import { unquoted } from '../ci/shell-script.js';
import { typedAtTop } from '../ci/typed-at-top.js';
import type { ProjectRoot } from '../ecosystems/project-roots.js';
import { scriptIn } from '../folders.js';
import type { ProjectFiles } from '../project-files.js';
import { onlyLists } from './listing-command.js';

interface Check {
  command: string;
  /** The folder and the tool. */
  tool: string;
  /** The same with the tool's arguments. */
  call: string;
  /** The same without its flags. */
  subject: string;
}

const NAMED_AS_CHECK =
  /(^|[/:_-])(lint|type-?check|check[:-]?types|(format|fmt)[:_-]check|check[:_-](format|fmt))($|[.:_-])/;
const NO_TOOL =
  /^(echo|printf|set|exit|true|rm|cp|mv|mkdir|git|test|\[|ls|cat|which|command|source|\.)$/;
const ACTION = /^(check|format|fmt|vet|clippy|lint|ci|analy[sz]e)$/;
const MAX_CHECKS = 300;

/** The project's type check, linter and format check: each one tool's call, as typed at the top. */
export async function detectChecks(project: ProjectFiles, roots: ProjectRoot[]): Promise<string[]> {
  const reader = await CommandReader.open(project, roots);
  const ofRoots = await Promise.all(
    roots.map(async ({ ecosystem, dir }) => ({
      checks: ((await ecosystem.checks?.(project, dir)) ?? []).map((line) =>
        memberCheck(dir, line),
      ),
      formatters: (await ecosystem.formatters?.(project, dir)) ?? [],
    })),
  );
  const ofMembers = ofRoots.flatMap(({ checks }) => checks);
  const formatters = ofRoots.flatMap((root) => root.formatters.map(({ name }) => name));

  function checksOf(call: Call, isInCheck: boolean): Call[] {
    if (call.isOptional) return [];
    const isNamed = isNamedAsCheck(call) && !reader.isForeign(call);
    const parts = call.inner?.flatMap((part) => checksOf(part, isNamed)) ?? [];
    // A script whose parts cannot be typed by themselves is run whole.
    if (call.inner && (parts.length > 0 || !isNamed || call.inner.some(isUnfit))) return parts;
    const listing = call.commands.find((words) => onlyLists(words.join(' ')));
    if (listing && listing.join(' ') !== call.text)
      return commandsIn(call.dir, listing.join(' '), call.env).flatMap((part) =>
        checksOf({ ...part, inner: null, isBarred: call.isBarred }, true),
      );
    if (!call.words || !call.isLiteral || isUnfit(call)) return [];
    const isOwnTool =
      isInCheck && !NO_TOOL.test(call.words[0] ?? '') && !reader.is('installs', call);
    return isNamed || isOwnTool || reader.is('checks', call) ? [call] : [];
  }

  function isUnfit(call: Call): boolean {
    return (
      call.isBarred ||
      fetchesItsTool(call.text) ||
      reader.isForeign(call) ||
      changesFiles(call.text, formatters) ||
      (!call.inner && reader.is('tests', call))
    );
  }

  const ofCi = (await readCi(project, reader))
    .flatMap(({ calls }) => calls.flatMap((call) => checksOf(call, false)))
    .map((call) =>
      checkOf(
        typedAtTop(call, (name) => call.assigned.includes(name)),
        call.dir,
        call.text,
      ),
    );
  // CI's arguments decide whether a pull request passes. A member knows best how to start the tool.
  const all = [
    ...ofCi.map((check) => ofMembers.find(({ call }) => call === check.call) ?? check),
    ...ofMembers.filter((check) => !ofCi.some(({ tool }) => tool === check.tool)),
  ];
  return all
    .filter((check, at) => all.findIndex(({ subject }) => subject === check.subject) === at)
    .slice(0, MAX_CHECKS)
    .map(({ command }) => command);
}

function isNamedAsCheck({ text }: Call): boolean {
  const words = withoutLauncher(text).split(' ').slice(0, 2);
  return words.some((word) => NAMED_AS_CHECK.test(word) && !/fix|commit|staged/.test(word));
}

function memberCheck(dir: string, line: string): Check {
  const [only] = commandsIn(dir, line);
  return checkOf(scriptIn(dir, line), only?.dir ?? dir, only?.text ?? line);
}

function checkOf(command: string, dir: string, text: string): Check {
  const words = withoutLauncher(text).split(' ').map(unquoted);
  const [program = '', action = ''] = words;
  const isPart =
    ACTION.test(action) ||
    (/[./]\w/.test(action) && /^(node|python\d?|ruby|php|(ba)?sh)$/.test(program));
  return {
    command,
    tool: [dir, program, isPart ? action : ''].join('\0'),
    call: [dir, ...words].join('\0'),
    subject: [dir, ...words.filter((word) => !/^-[\w-]*$/.test(word))].join('\0'),
  };
}
