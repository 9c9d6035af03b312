import {
  hideSecrets,
  redactEvent,
  safeLine,
  safeProse,
  type CrashEvent,
  type Issue,
} from '@bugbot/core/internal';
import { notePath } from '@bugbot/notes-store';
import { buildBrief, type Past } from '@bugbot/prompt-builder/internal';
import { FrameMapper, type Repository } from '@bugbot/workspace';
import type { IssueSource } from '../issues/issue-source.js';
import { noteForPrompt } from './note-for-prompt.js';
import type { BriefedIssue } from './plan.js';

const MAX_REMARK_LENGTH = 1500;
const MAX_TITLE_LENGTH = 200;

export interface BrieferParts {
  repository: Repository;
  commit: string;
  source: IssueSource;
  eventDetail: 'shapes' | 'values';
  secrets: readonly string[];
}

/** All text of an issue enters here. It is mapped, redacted and briefed, and then goes to `Shaper`. */
export class Briefer {
  readonly #parts: BrieferParts;
  #mapper: Promise<FrameMapper> | undefined;

  constructor(parts: BrieferParts) {
    this.#parts = parts;
  }

  async safeIssue(issue: Issue): Promise<Issue> {
    return { ...issue, title: await safeLine(issue.title, this.#parts.secrets, MAX_TITLE_LENGTH) };
  }

  async event(issue: Issue): Promise<CrashEvent> {
    const { repository, commit, source, eventDetail } = this.#parts;
    const [mapper, event, mappings] = await Promise.all([
      (this.#mapper ??= FrameMapper.create(repository, commit)),
      source.event(issue),
      source.codeMappings?.(issue),
    ]);
    return redactEvent(await mapper.map(event, mappings), eventDetail);
  }

  async brief(given: Issue, event: CrashEvent, past: Past | null = null): Promise<BriefedIssue> {
    const { repository, commit, secrets } = this.#parts;
    const readFile = (path: string) => repository.readText(commit, path);
    const issue = await this.safeIssue({ ...given, title: given.title || event.title });
    const note = await readFile(notePath(issue));
    return {
      issue,
      event,
      brief: hideSecrets(await buildBrief({ issue, event, readFile }), secrets),
      earlierNote: note && (await noteForPrompt(note, secrets)),
      past: past && (await this.#safePast(past)),
    };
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
