import { ecosystemOf } from '../ecosystems/ecosystems.js';

export interface Fault {
  /** The same wherever in its file the fault lies. */
  key: string;
  /** As the tool printed it, with its file. */
  text: string;
}

export interface Faults {
  /** Those that name a file. */
  located: Fault[];
  /** Other lines, but for summaries, progress and quoted code. */
  other: Fault[];
  /** The highest count of faults in a summary. */
  total: number | null;
  /** The tool says that it left some out. */
  isCut: boolean;
}

const MAX_LINE = 2000;
const FILE_NAME = /(?<![^\s:'"`()[\]<>,])[^\s:'"`()[\]<>,]*\.[A-Za-z]\w{0,9}(?![\w/-]|\.\w)/g;
const DATA_FILE = /\.(json[c5]?|ya?ml|toml|mdx?|s?css|less|html?|xml|sql|graphql|proto|erb|txt)$/;
const POSITION = /^(:\d|\(\d+[,)]|:\[\d)/;
const HEADER = /^(?:FILE: |== | *Line {2,})?(\S.*?)(?: ==|:)?$/;
const ARROW = /^\s*(?:-->|[╭┌,][─-]\[?) ?(.+?)(?::\d+){0,2}\]?$/;
const DIFF_START = /^(?:Diff in (.+?)(?::\d+| at line \d+):|(?:---|\+\+\+) (\S.*?)(?:\t.*)?)$/;
const QUOTED_CODE = /^[\s\d>]*[|│](?! (ERROR|WARNING))/;
const UNDERLINE = /^\s*[\^~][\^~\s.-]*$/;
const REMARK = /^\s*(= )?(note|help|hint|info)\b:?|:\d+: note: |^\s+at \S|^> |^\$ /;
const PROGRESS = [
  /^\s*(Checking|Compiling|Linting|Processing|Inspecting|Analy[sz]ing|Scanning|Finished|Blocking|Done|ok)[ \t](?!.*\b(error|fail))/,
  /^\s*(\[INFO\]|[✓✔])|^\S+ +(\.+ ?)?(ok|OK|passed)$|\(unchanged\)$/,
  /^npm (error|ERR!|warn|notice)|ELIFECYCLE/,
];
const COUNT =
  /(?<![:\w.])(\d+) (?:previous |lint |type )?(error|problem|issue|offen[cs]e|violation|warning|file|source file|fixable|vulnerabilit)/gi;
const SUMMARY =
  /Code style issues found|^Errors +Files$|^\s+\d+ {2}\S+:\d+$|has been rated at|^Found \d+ errors?\b/;
const CUT = /diagnostics not shown|too many errors|issues? (were|was) (hidden|not shown)/i;

/** Reads a checker's output, whichever tool it is. Paths must be the same from run to run. */
export function faultsIn(output: readonly string[]): Faults {
  const lines = output.map((line) => line.slice(0, MAX_LINE).trimEnd());
  const faults: Faults = { located: [], other: [], total: null, isCut: false };
  const locate = (file: string, line: string, text = `${file}: ${line.trim()}`) =>
    faults.located.push({ key: `${file}\0${normalised(line)}`, text });
  let header: string | null = null;
  let diffOf: string | null = null;

  for (const [at, line] of lines.entries()) {
    const [, inWords, inMarks] = DIFF_START.exec(line) ?? [];
    const diffFile = inWords ?? inMarks;
    if (diffFile !== undefined && namesFile(diffFile)) diffOf = diffFile;
    else if (diffOf !== null && /^([ @\\+-]|diff |$)/.test(line)) {
      if (/^[+-]/.test(line)) locate(diffOf, line, `${diffOf}: ${line}`);
    } else {
      diffOf = null;
      const next = lines[at + 1] ?? '';
      const pointedAt = ARROW.exec(next)?.[1];
      const named = headerOf(line);
      if (CUT.test(line)) faults.isCut = true;
      else if (isNoFault(line) || (UNDERLINE.test(next) && !/^\S+:\d/.test(line))) continue;
      else if (pointedAt !== undefined) locate(pointedAt, line, `${line}\n${next}`);
      else if (named !== null) {
        header = named;
        // With nothing listed below it, the name itself is the fault.
        if (!/^\s+\S|^-{5}/.test(next)) locate(named, '', line);
      } else if (header !== null && /^\s+\S|^[A-Z]: *\d/.test(line) && !isSummary(line))
        locate(header, line);
      else if (isSummary(line)) faults.total = highest(faults.total, line);
      else {
        header = null;
        faults[namesFile(line) ? 'located' : 'other'].push({ key: normalised(line), text: line });
      }
    }
  }
  return faults;
}

function isNoFault(line: string): boolean {
  return (
    !/[\p{L}\d]/u.test(line) ||
    [ARROW, QUOTED_CODE, REMARK].some((pattern) => pattern.test(line)) ||
    (PROGRESS.some((pattern) => pattern.test(line)) && !/^\S+:\d|^\s+\d+:\d/.test(line))
  );
}

function isSummary(line: string): boolean {
  return (
    SUMMARY.test(line) ||
    (line.search(COUNT) !== -1 && !namesFile(line) && !/^\s+\d+:\d/.test(line))
  );
}

function highest(total: number | null, summary: string): number | null {
  const counts = [...summary.matchAll(COUNT)]
    .filter(([, , noun = '']) => !/file|fixable|warning/i.test(noun))
    .map(([, count]) => Number(count));
  return counts.length === 0 ? total : Math.max(total ?? 0, ...counts);
}

/** The file, where the line is nothing but its name. */
function headerOf(line: string): string | null {
  const name = HEADER.exec(line)?.[1] ?? '';
  return /^(?!\[\w+\] )[^:]*\.\w+$/.test(name) && namesFile(name) ? name : null;
}

function namesFile(line: string): boolean {
  return line.split(/\s+/).some((word) => filesIn(word).length > 0);
}

function filesIn(word: string): string[] {
  if (word.length > 500 || word.includes('://')) return [];
  return [...word.matchAll(FILE_NAME)]
    .filter(
      ({ 0: name, index }) =>
        POSITION.test(word.slice(index + name.length)) ||
        DATA_FILE.test(name) ||
        name.includes('/') ||
        ecosystemOf(name) !== undefined,
    )
    .map(([name]) => name);
}

/** Positions, counts and timings go. The digits of a file's name or a rule's code stay. */
function normalised(line: string): string {
  return line
    .replace(/[━─=_-]{4,}|━+/g, '')
    .trim()
    .split(/\s+/)
    .map((word) => {
      const [file = ''] = filesIn(word);
      const end = word.indexOf(file) + file.length;
      return (
        word.slice(0, end) +
        word.slice(end).replace(/(?<![A-Za-z_\d])\d+(\.\d+)?([mµn]?s\b)?/g, '#')
      );
    })
    .join(' ');
}
