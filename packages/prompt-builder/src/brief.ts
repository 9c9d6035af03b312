import {
  crashSite,
  oneLine,
  truncate,
  type CrashEvent,
  type Issue,
  type ReadFile,
} from '@bugbot/core/internal';
import { inputSection } from './input-section.js';
import { backgroundSections, type Background } from './background.js';
import { render } from './render.js';
import { jsonLine, stackView, type StackDetail } from './stack-view.js';
import { variantsText } from './variants.js';
import { shownTags } from './where-it-happens.js';

interface BriefDetail extends StackDetail {
  exceptions: number;
  breadcrumbs: number;
}

/** A brief loses detail until it fits this many bytes. */
const BUDGET = 8 * 1024;
const HARD_LIMIT = 16_000;
const MAX_FILES = 12;

const DETAILS: BriefDetail[] = [
  { exceptions: 6, frames: 14, excerpts: 4, radius: 12, valueLength: 700, breadcrumbs: 10 },
  { exceptions: 4, frames: 10, excerpts: 2, radius: 9, valueLength: 400, breadcrumbs: 6 },
  { exceptions: 3, frames: 6, excerpts: 1, radius: 6, valueLength: 300, breadcrumbs: 3 },
  { exceptions: 2, frames: 4, excerpts: 1, radius: 3, valueLength: 200, breadcrumbs: 0 },
];

/** Tags that the facts repeat, or that say nothing about a cause. */
const NOISY_TAGS = /^(environment|release|level|transaction|url|server_name|(\w+)\.name)$/;

interface BriefInput {
  issue: Issue;
  /** With its frames mapped, and redacted. */
  event: CrashEvent;
  /** Other events of the issue, treated like `event`. Only their differences are shown. */
  variants?: CrashEvent[] | undefined;
  background?: Background | undefined;
  readFile: ReadFile;
}

/** The crash as an agent gets it, with the current source around its frames. At most 16,000 bytes. */
export async function buildBrief(input: BriefInput): Promise<string> {
  const { event, readFile } = input;
  const files = await readFrameFiles(event, readFile);
  let brief = '';
  for (const [level, detail] of DETAILS.entries()) {
    brief = render('brief.hbs', {
      ...briefView(input, files, detail),
      facts: facts(input, level, detail.valueLength),
      variants: variantsText(event, input.variants ?? [], detail),
      sections: backgroundSections(input.background ?? {}, level),
    });
    if (Buffer.byteLength(brief) <= BUDGET) return brief;
  }
  // A UTF-16 unit takes at most three bytes.
  return Buffer.byteLength(brief) > HARD_LIMIT
    ? truncate(brief, Math.floor(HARD_LIMIT / 3))
    : brief;
}

async function readFrameFiles(event: CrashEvent, readFile: ReadFile) {
  const innermostFirst = event.exceptions.flatMap(({ frames }) => frames).reverse();
  const paths = [...new Set(innermostFirst.flatMap(({ path }) => path ?? []))].slice(0, MAX_FILES);
  const files = new Map<string, string[]>();
  await Promise.all(
    paths.map(async (path) => {
      const text = await readFile(path);
      if (text !== null) files.set(path, text.trimEnd().split(/\r?\n/));
    }),
  );
  return files;
}

function briefView(
  { issue, event, background }: BriefInput,
  files: Map<string, string[]>,
  detail: BriefDetail,
) {
  const { request, exceptions } = event;
  const { valueLength } = detail;
  const thrown = exceptions.at(-1);
  // The thrown exception, the one with our own code, and the root cause outrank those between.
  const ranked = new Set([thrown, crashSite(event)?.exception, ...exceptions]);
  const kept = [...ranked].filter(Boolean).slice(0, detail.exceptions);
  const shown = exceptions.filter((exception) => kept.includes(exception)).reverse();
  return {
    title: oneLine(issue.title || event.title, 200),
    message: event.message && truncate(event.message, valueLength * 2),
    exceptions: shown.map((exception) => ({
      role: exception !== thrown ? 'Caused by' : exception.type === null ? 'Stack' : 'Thrown',
      summary: truncate(
        [exception.type, exception.value].filter(Boolean).join(': ') || 'no exception',
        valueLength * 2,
      ),
      frames: stackView(exception.frames, files, detail, background?.asItRan),
    })),
    omittedExceptions: exceptions.length - shown.length,
    request: request && oneLine([request.method, request.url].filter(Boolean).join(' '), 300),
    body: jsonLine(request?.body, valueLength),
    input: inputSection(event, valueLength),
    extra: jsonLine(event.extra, valueLength),
    breadcrumbs: event.breadcrumbs
      .slice(Math.max(0, event.breadcrumbs.length - detail.breadcrumbs))
      .map(({ category, message, data }) =>
        oneLine([category, message, jsonLine(data, 160)].filter(Boolean).join(' '), 200),
      ),
  };
}

function facts({ issue, event, background }: BriefInput, level: number, tagsLength: number) {
  const lopsided = shownTags(background?.lopsidedTags ?? [], level);
  const tags = Object.entries(event.tags).filter(
    ([key, value]) =>
      !NOISY_TAGS.test(key) && !lopsided.some((tag) => tag.key === key && tag.value === value),
  );
  const short = {
    Platform: event.platform,
    Environment: event.environment,
    Release: event.release?.version,
    Transaction: event.transaction,
    Events: issue.events?.toString(),
    'Users affected': issue.users ? String(issue.users) : null,
    'First seen': issue.firstSeen?.slice(0, 10),
  };
  return [
    ...Object.entries(short).map(([name, value]) => ({ name, value: oneLine(value ?? '', 120) })),
    { name: 'Tags', value: oneLine(tags.map((tag) => tag.join('=')).join(', '), tagsLength) },
  ].filter(({ value }) => value);
}
