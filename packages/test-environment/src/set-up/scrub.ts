import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { hideSecrets } from '@bugbot/core';
import { ecosystemOf } from '../ecosystems/ecosystems.js';
import type { SetUpSecrets } from './set-up-secrets.js';

const CHUNK_BYTES = 1024 * 1024;
/** URL encoding triples a byte, and an escape for JSON makes six of it. */
const MAX_GROWTH = 6;
const INSTALLED = /\/(node_modules|site-packages|vendor|gems|pkg\/mod|registry\/src)\//;
const { S_IRUSR, S_IRWXU, COPYFILE_FICLONE } = fs.constants;

/**
 * Blanks the secrets out of every file, name and link in `folders`, and returns the names of those
 * changed. It follows no link, and nothing else may write there meanwhile.
 */
export async function scrub(
  folders: string[],
  secrets: SetUpSecrets,
  signal: AbortSignal,
): Promise<string[]> {
  if (secrets.distinct.length + secrets.words.length === 0) return [];
  const scrubber = new Scrubber(secrets);
  const pending = folders.map(asBytes);
  for (let folder = pending.pop(); folder !== undefined; folder = pending.pop()) {
    for (const inner of scrubber.scrubFolder(folder)) pending.push(inner);
    await nextTurn(undefined, { signal });
  }
  return [...scrubber.changed];
}

/**
 * Names and contents are held as Latin-1, one character for each byte, so that any bytes survive.
 * The calls are synchronous, which is several times quicker over a dependency tree.
 */
class Scrubber {
  readonly changed = new Set<string>();
  readonly #distinct: string[];
  readonly #all: string[];
  /** A chunk, and enough of the next for a secret that lies across their border. */
  readonly #buffer: Buffer;

  constructor({ distinct, words }: SetUpSecrets) {
    const withBytes = (values: string[]) => [...new Set([...values, ...values.map(asBytes)])];
    this.#distinct = withBytes(distinct);
    this.#all = withBytes([...distinct, ...words]);
    const longest = Math.max(...this.#all.map(({ length }) => length));
    this.#buffer = Buffer.alloc(CHUNK_BYTES + longest * MAX_GROWTH);
  }

  /** Returns the folders in it. */
  scrubFolder(folder: string): string[] {
    // Go, for one, makes the folders of its module cache read-only.
    const { mode } = fs.lstatSync(raw(folder));
    if ((mode & S_IRWXU) !== S_IRWXU) fs.chmodSync(raw(folder), mode | S_IRWXU);
    const names = fs.readdirSync(raw(folder), 'latin1');
    const inner: string[] = [];
    for (const name of names) {
      const file = this.#scrubName(folder, name);
      const stats = fs.lstatSync(raw(file));
      if (stats.isDirectory()) inner.push(file);
      else if (stats.isSymbolicLink()) this.#scrubLink(file);
      else if (stats.isFile()) this.#scrubFile(file, stats);
    }
    return inner;
  }

  #note(file: string): void {
    this.changed.add(raw(path.basename(file)).toString());
  }

  #scrubName(folder: string, name: string): string {
    let file = `${folder}/${hideSecrets(name, this.#distinct, sameLength)}`;
    if (file === `${folder}/${name}`) return file;
    if (fs.lstatSync(raw(file), { throwIfNoEntry: false })) file = `${folder}/${randomUUID()}`;
    fs.renameSync(raw(`${folder}/${name}`), raw(file));
    this.#note(file);
    return file;
  }

  #scrubLink(file: string): void {
    const target = fs.readlinkSync(raw(file), 'latin1');
    const clean = hideSecrets(target, this.#distinct, sameLength);
    if (clean === target) return;
    fs.unlinkSync(raw(file));
    fs.symlinkSync(raw(clean), raw(file));
    this.#note(file);
  }

  #scrubFile(file: string, { size, mode, atimeMs, mtimeMs }: fs.Stats): void {
    if (!(mode & S_IRUSR)) fs.chmodSync(raw(file), mode | S_IRUSR);
    const hasWords = this.#all.length > this.#distinct.length && !isInstalledCode(file);
    const hide = (text: string, standIn?: typeof sameLength) =>
      hideSecrets(text, hasWords && !text.includes('\0') ? this.#all : this.#distinct, standIn);
    const found = this.#findChunk(file, size, (text) => hide(text) !== text);
    if (found === null) return;

    // A new file, since this one may be a hard link to another.
    const copy = `${path.dirname(file)}/${randomUUID()}`;
    if (size <= CHUNK_BYTES && !found.includes('\0')) {
      fs.writeFileSync(raw(copy), hide(found), 'latin1');
    } else {
      fs.copyFileSync(raw(file), raw(copy), COPYFILE_FICLONE);
      fs.chmodSync(raw(copy), S_IRWXU);
      for (const { text, descriptor, at } of this.#chunks(copy, size, 'r+')) {
        const clean = hide(text, sameLength);
        if (clean !== text) fs.writeSync(descriptor, clean, at, 'latin1');
      }
    }
    fs.chmodSync(raw(copy), mode | S_IRUSR);
    // A build tool would take a newer file for a changed one.
    fs.utimesSync(raw(copy), atimeMs / 1000, mtimeMs / 1000);
    fs.renameSync(raw(copy), raw(file));
    this.#note(file);
  }

  #findChunk(file: string, size: number, matches: (text: string) => boolean): string | null {
    for (const { text } of this.#chunks(file, size, 'r')) if (matches(text)) return text;
    return null;
  }

  *#chunks(file: string, size: number, flags: 'r' | 'r+') {
    const descriptor = fs.openSync(raw(file), flags);
    try {
      for (let at = 0; at < size; at += CHUNK_BYTES) {
        const length = fs.readSync(descriptor, this.#buffer, { position: at });
        yield { text: this.#buffer.toString('latin1', 0, length), descriptor, at };
      }
    } finally {
      fs.closeSync(descriptor);
    }
  }
}

function isInstalledCode(file: string): boolean {
  return INSTALLED.test(file) && (!!ecosystemOf(file) || file.endsWith('.json'));
}

/** A binary file holds offsets into itself, and a name has a limit. */
function sameLength(found: string): string {
  return 'x'.repeat(found.length);
}

function asBytes(text: string): string {
  return Buffer.from(text).toString('latin1');
}

function raw(bytes: string): Buffer {
  return Buffer.from(bytes, 'latin1');
}
