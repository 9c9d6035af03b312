import path from 'node:path';
import { groupBy } from '@bugbot/core/internal';
import type { Thrown } from '@bugbot/test-environment/internal';

/** `a/b.js:12`, `File "a/b.py", line 12` and `a/b.php(12)`. */
const POSITION = /^(?::|", line |:line |\()(\d{1,7})/;
const PATH = /[^\s"'()<>:,]+/g;
const PYTHON_FILE = /\.py$/;
/** Such as `TypeError: x`, with what pytest and the JVM put before it. */
const HEADER = /^(?:E\s+|Caused by: |Uncaught )?([\w.\\:$]{0,200}(?:Error|Exception))(?:: (.*))?$/;
const PANIC_HEADER = /^panic: (.*?)(?: \[recovered.*\])?$/;
const FUNCTION_NAME = /\bat (?:async |new )?([\w.$<>]{1,200}) ?\(|\bin [`']?([\w.#<>?!]{1,200})'?$/;
const MAX_LINE_LENGTH = 1000;

/** A line of a tracked file that a printed stack names. */
export interface PrintedPlace {
  file: string;
  line: number;
  /** The printed text that may name its function. Go and Rust put that on the line before. */
  text: string;
}

/** Finds the tracked files in what runners print. */
export class PrintedStacks {
  readonly #byName: Map<string, string[]>;

  constructor(files: readonly string[]) {
    this.#byName = groupBy([...files], (file) => path.posix.basename(file));
  }

  /** Innermost first. */
  places(failure: string): PrintedPlace[] {
    const lines = linesOf(failure);
    const places = lines.flatMap((text, at) =>
      [...text.matchAll(PATH)].flatMap(({ 0: printed, index }) => {
        const line = POSITION.exec(text.slice(index + printed.length))?.[1];
        const file = line ? this.#fileOf(printed) : null;
        if (!file) return [];
        const above = /\.(go|rs)$/.test(file) ? `${lines[at - 1] ?? ''}\n` : '';
        return { file, line: Number(line), text: above + text.replace(printed, '') };
      }),
    );
    return places.some(({ file }) => PYTHON_FILE.test(file)) ? places.reverse() : places;
  }

  /** The exception that a failure shows, for a runner that has no probe. */
  thrown(failure: string): Omit<Thrown, 'during'> | null {
    const places = this.places(failure);
    const headers = linesOf(failure).flatMap((line) => {
      const [, panic] = PANIC_HEADER.exec(line) ?? [];
      if (panic !== undefined) return { types: [], message: panic };
      const [, type, message = ''] = HEADER.exec(line) ?? [];
      return type ? { types: [type], message } : [];
    });
    const header = places.some(({ file }) => PYTHON_FILE.test(file)) ? headers.at(-1) : headers[0];
    const frames = places.map(({ file, text }) => {
      const [, called, within] = FUNCTION_NAME.exec(text) ?? [];
      return { file, function: called ?? within ?? null };
    });
    return header && frames.length > 0 ? { ...header, frames } : null;
  }

  /** A printed path is absolute, or relative to the top or to a project; the JVM prints a bare name. */
  #fileOf(printed: string): string | null {
    if (/(^|\/)(node_modules|site-packages|vendor|pkg\/mod)\//.test(printed)) return null;
    const given = printed.replace(/^(\.\.?\/)+/, '');
    const namesakes = this.#byName.get(path.posix.basename(given)) ?? [];
    const [whole] = namesakes
      .filter((file) => `/${given}`.endsWith(`/${file}`))
      .sort((a, b) => b.length - a.length);
    const longer = namesakes.filter((file) => file.endsWith(`/${given}`));
    return whole ?? (longer.length === 1 ? (longer[0] ?? null) : null);
  }
}

function linesOf(text: string): string[] {
  return text.split('\n').map((line) => line.slice(0, MAX_LINE_LENGTH).trim());
}
