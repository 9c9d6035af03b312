import {
  hideSecrets,
  safeLine,
  safeProse,
  type CrashEvent,
  type Issue,
} from '@bugbot/core/internal';
import { notePath } from '@bugbot/notes-store';
import { buildBrief, type Past } from '@bugbot/prompt-builder/internal';
import { FrameMapper, type Remote, type Repository } from '@bugbot/workspace/internal';
import type { IssueSource } from '../issues/issue-source.js';
import { CodeHistory } from './brief/code-history.js';
import { EarlierFixes } from './brief/earlier-fixes.js';
import { gatherBackground } from './brief/gather-background.js';
import { InputRedactor } from './brief/input-redactor.js';
import { OptionalParts, type Watchers } from './brief/optional-parts.js';
import { SAMPLE_SIZE, sampleVariants } from './brief/sample-variants.js';
import { noteForPrompt } from './note-for-prompt.js';
import type { BriefedIssue } from './plan.js';

const MAX_REMARK_LENGTH = 1500;
const MAX_TITLE_LENGTH = 200;

export interface BrieferParts extends Watchers {
  repository: Repository;
  commit: string;
  source: IssueSource;
  eventDetail: 'shapes' | 'values';
  secrets: readonly string[];
  /** No agent will read these briefs, so they get no optional part. */
  isBare?: boolean;
  /** Where history that the checkout lacks is fetched from. Without it, none is. */
  remote?: Remote | null | undefined;
}

/** All text of an issue enters here. It is mapped, redacted and briefed, and then goes to `Shaper`. */
export class Briefer {
  readonly #parts: BrieferParts;
  readonly #input: InputRedactor;
  readonly #optional: OptionalParts;
  readonly #history: CodeHistory;
  readonly #fixes: EarlierFixes;
  /** What each result of `event` was before it was redacted. */
  readonly #unredacted = new WeakMap<CrashEvent, CrashEvent>();
  #mapper: Promise<FrameMapper> | undefined;

  constructor(parts: BrieferParts) {
    this.#parts = parts;
    this.#input = new InputRedactor(parts);
    this.#optional = new OptionalParts(parts);
    this.#history = new CodeHistory(parts, this.#optional);
    this.#fixes = new EarlierFixes(parts);
  }

  async safeIssue(issue: Issue): Promise<Issue> {
    return { ...issue, title: await safeLine(issue.title, this.#parts.secrets, MAX_TITLE_LENGTH) };
  }

  async event(issue: Issue): Promise<CrashEvent> {
    const [map, given] = await Promise.all([
      this.#mapperFor(issue),
      this.#parts.source.event(issue),
    ]);
    const mapped = await map(given);
    const event = await this.#input.redact(mapped);
    this.#unredacted.set(event, mapped);
    return event;
  }

  async brief(given: Issue, event: CrashEvent, past: Past | null = null): Promise<BriefedIssue> {
    const { repository, commit, secrets } = this.#parts;
    const readFile = (path: string) => repository.readText(commit, path);
    const issue = await this.safeIssue({ ...given, title: given.title || event.title });
    const note = await readFile(notePath(issue));
    const readers = { optional: this.#optional, fixes: this.#fixes, history: this.#history };
    const [variants, background] = await Promise.all([
      this.#optional.read('the variants', () => this.#variants(given, event)),
      gatherBackground({ ...this.#parts, ...readers }, given, event),
    ]);
    return {
      issue,
      event,
      variants,
      background,
      brief: hideSecrets(
        await buildBrief({ issue, event, variants, background, readFile }),
        secrets,
      ),
      earlierNote: note && (await noteForPrompt(note, secrets)),
      past: past && (await this.#safePast(past)),
    };
  }

  async #variants(issue: Issue, event: CrashEvent): Promise<CrashEvent[]> {
    const sampled = (await this.#parts.source.sampleEvents?.(issue, SAMPLE_SIZE)) ?? [];
    if (sampled.length === 0) return [];
    const map = await this.#mapperFor(issue);
    const first = this.#unredacted.get(event) ?? event;
    const variants = await sampleVariants(first, await Promise.all(sampled.map(map)));
    return Promise.all(variants.map((one) => this.#input.redact(one)));
  }

  async #mapperFor(issue: Issue): Promise<(event: CrashEvent) => Promise<CrashEvent>> {
    const { repository, commit, source } = this.#parts;
    const [mapper, mappings] = await Promise.all([
      (this.#mapper ??= FrameMapper.create(repository, commit)),
      source.codeMappings?.(issue),
    ]);
    return (event) => mapper.map(event, mappings);
  }

  async #safePast({ kind, note, remarks }: Past): Promise<Past> {
    const { secrets } = this.#parts;
    const safeRemark = async ({ author, text }: Past['remarks'][number]) => ({
      author: await safeLine(author, secrets),
      text: await safeProse(text, secrets, MAX_REMARK_LENGTH),
    });
    return {
      kind,
      note: note && (await noteForPrompt(note, secrets)),
      remarks: await Promise.all(remarks.map(safeRemark)),
    };
  }
}
