import { redactKeepingInput, type CrashEvent } from '@bugbot/core/internal';
import type { Repository } from '@bugbot/workspace';

/** An older note may hold the very values that are looked for. */
const NOTES = ['.bugbot'];
/** These name headers, as the package `content-type` does, and read none. */
const NOT_CODE = [...NOTES, '*.md', '*.mdx', '*.rst', '*.txt', '*.lock', '*-lock.*', '*.sum'];

interface InputParts {
  repository: Repository;
  commit: string;
  eventDetail: 'shapes' | 'values';
}

/** Redacts mapped events, and keeps the input that the repository shows to be harmless. */
export class InputRedactor {
  readonly #detail: InputParts['eventDetail'];
  readonly #inFiles: (texts: string[]) => Promise<string[]>;
  readonly #inCode: (texts: string[]) => Promise<string[]>;

  constructor({ repository, commit, eventDetail }: InputParts) {
    this.#detail = eventDetail;
    this.#inFiles = askingOnce((texts) => repository.findStrings(commit, texts, NOTES));
    this.#inCode = askingOnce((texts) => repository.findStrings(commit, texts, NOT_CODE));
  }

  redact(event: CrashEvent): Promise<CrashEvent> {
    return redactKeepingInput(event, this.#detail, {
      strings: this.#inFiles,
      headers: async (names) => {
        const found = new Set(await this.#inCode(names.flatMap(spellingsOf)));
        return names.filter((name) => spellingsOf(name).some((one) => found.has(one)));
      },
    });
  }
}

/** How code names a header: as it is, or as CGI, a parameter or a property has it. */
function spellingsOf(header: string): string[] {
  const words = header.toLowerCase().split(/[-_]/);
  const [name, snake] = [words.join('-'), words.join('_')];
  // `Host` and `Accept` are also ordinary words.
  const forms =
    words.length > 1
      ? [name, snake, words.join('')]
      : [`'${name}'`, `"${name}"`, `headers.${name}`, `headers?.${name}`];
  return [...forms, `http_${snake}`];
}

/** A search reads every file, and the events of one run have most of their strings in common. */
function askingOnce(find: (texts: string[]) => Promise<string[]>) {
  const searches = new Map<string, Promise<Set<string>>>();
  return async (texts: string[]): Promise<string[]> => {
    const fresh = texts.filter((text) => !searches.has(text));
    if (fresh.length > 0) {
      const search = find(fresh).then((found) => new Set(found));
      for (const text of fresh) searches.set(text, search);
    }
    const results = await Promise.all(texts.map(async (text) => searches.get(text)));
    return texts.filter((text, at) => results[at]?.has(text));
  };
}
