import {
  hashWords,
  HiddenWords,
  hideSecrets,
  redactEvent,
  Vocabulary,
  type CrashEvent,
  type Issue,
} from '@bugbot/core/internal';
import { parseNote } from '@bugbot/notes-store/internal';
import { buildBrief, distinctVariants } from '@bugbot/prompt-builder/internal';
import { isFinding } from '../issues/finding-source.js';
import { backgroundTexts, mapBackground } from './brief/background-texts.js';
import type { BrieferParts } from './briefer.js';
import { codeIn, dataValues, mapTexts, textsOf } from './event-texts.js';
import { eventsOf, type BriefedIssue, type Group } from './plan.js';

/** Not searched: a note of an older version holds the very names that are looked for. */
const NOTES_FOLDER = '.bugbot';
/** Sentry starts a title with the exception's type. */
const TYPE_IN_TITLE = /^(?:[\w.$\\:]*(?:Error|Exception|Warning|Fault)(?=: |$))?/;

export type ShaperParts = Omit<BrieferParts, 'source'>;

/** Keeps the words of issues that are known to be harmless, and gives the rest as shapes. */
export class Shaper {
  readonly #parts: ShaperParts;
  readonly #vocabulary: Vocabulary;

  private constructor(parts: ShaperParts, vocabulary: Vocabulary) {
    this.#parts = parts;
    this.#vocabulary = vocabulary;
  }

  /** Searches the tracked files once, for the words of all that it will be given. */
  static async open(parts: ShaperParts, briefed: BriefedIssue[], others: Issue[]): Promise<Shaper> {
    const { repository, commit } = parts;
    const vocabulary = await Vocabulary.load();
    const shaper = new Shaper(parts, vocabulary);
    const crashes = briefed.filter(({ issue }) => !isFinding(issue));
    for (const event of crashes.flatMap(eventsOf)) vocabulary.learn(codeIn(event));

    const texts = [
      ...crashes.flatMap((crash) => shaper.#textsOf(crash)),
      ...others.map(({ title }) => title),
    ];
    const words = texts.flatMap((text) => vocabulary.wanted(text));
    if (words.length === 0) return shaper;
    const excerpts = await repository.findWords(commit, words, NOTES_FOLDER);
    for (const excerpt of excerpts) vocabulary.learn(excerpt);
    const wanted = new Set(words);
    for (const file of await repository.files(commit)) {
      if (file.startsWith(`${NOTES_FOLDER}/`)) continue;
      for (const name of file.split(/[/.-]/)) if (wanted.has(name)) vocabulary.learn(name);
    }
    return shaper;
  }

  /** A scan's finding tells of the code and of no customer, so it stays as it is. */
  issue(issue: Issue): Issue {
    if (isFinding(issue)) return issue;
    const type = TYPE_IN_TITLE.exec(issue.title)?.[0] ?? '';
    return { ...issue, title: type + this.#vocabulary.shape(issue.title.slice(type.length)) };
  }

  /** For text that was written about an issue of which only the title is known. */
  hiddenIn({ title }: Issue): HiddenWords {
    return new HiddenWords(hashWords(this.#vocabulary.keysOfHidden(title)));
  }

  async group(group: Group): Promise<Group> {
    const crashes = group.issues.filter(({ issue }) => !isFinding(issue));
    const texts = crashes.flatMap((crash) => this.#textsOf(crash));
    const hashed = hashWords(texts.flatMap((text) => this.#vocabulary.keysOfHidden(text)));
    const hidden = new HiddenWords(hashed);
    return {
      ...group,
      hidden: { ...hashed, areInBrief: this.#showsValues },
      issues: await Promise.all(
        group.issues.map(async (one) => (crashes.includes(one) ? this.#crash(one, hidden) : one)),
      ),
    };
  }

  async #crash(given: BriefedIssue, hidden: HiddenWords): Promise<BriefedIssue> {
    const { repository, commit, secrets } = this.#parts;
    const { earlierNote, past } = given;
    const issue = this.issue(given.issue);
    const event = await this.#event(given.event);
    const others = await Promise.all((given.variants ?? []).map((one) => this.#event(one)));
    // Events that differ only in a customer's words are now the same. A brief with values has numbered them.
    const variants = this.#showsValues ? others : distinctVariants(event, others);
    const background = mapBackground(
      given.background ?? {},
      (text) => this.#vocabulary.shape(text),
      (text) => hidden.hide(text),
    );
    const readFile = (file: string) => repository.readText(commit, file);
    return {
      ...given,
      issue,
      event,
      variants,
      background,
      brief: this.#showsValues
        ? given.brief
        : hideSecrets(await buildBrief({ issue, event, variants, background, readFile }), secrets),
      earlierNote: earlierNote && hidden.hide(earlierNote),
      past: past && {
        ...past,
        note: past.note && hidden.hide(past.note),
        remarks: past.remarks.map((remark) => ({ ...remark, text: hidden.hide(remark.text) })),
      },
    };
  }

  async #event(given: CrashEvent): Promise<CrashEvent> {
    const event = this.#showsValues ? await redactEvent(given, 'shapes') : given;
    return mapTexts(event, (text) => this.#vocabulary.shape(text));
  }

  #textsOf(crash: BriefedIssue): string[] {
    const { issue, brief, earlierNote, past } = crash;
    const events = eventsOf(crash);
    // A note's title may be that of another customer's event.
    const notes = [earlierNote, past?.note].flatMap((note) => note ?? []);
    return [
      issue.title,
      ...events.flatMap((event) => textsOf(event)),
      ...backgroundTexts(crash.background ?? {}),
      ...notes.flatMap((note) => parseNote(note, issue.shortId).record?.title ?? []),
      ...(this.#showsValues ? events.flatMap((event) => dataValues(event, brief)) : []),
    ];
  }

  get #showsValues(): boolean {
    return this.#parts.eventDetail === 'values';
  }
}
