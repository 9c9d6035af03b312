import { createHash } from 'node:crypto';
import { counted } from '@bugbot/core/internal';
import { pullReference } from '../job/wording.js';
import { chatCode, chatLink } from './chat-text.js';
import type { News, NewsIssue, NewsPull } from './news.js';

const ISSUES_SHOWN = 5;
const MAX_TITLE = 120;
const MAX_ERROR = 400;
const BROKEN = 'broken';
const CAUSE = 'cause';

/** With a null `text`, it is only recorded. */
export interface ChatNotice {
  key: string;
  text: string | null;
}

export interface NoticeContext {
  /** Such as `acme/shop`. */
  repository: string;
  /** Those that ran, unless the last was among them. They say nothing of the other stages' set-up. */
  earlyStages: string[];
  /** A plan may have been on a machine that ran the repository's code, so its URLs are checked. */
  isOwnUrl: (url: string) => boolean;
}

/** What to tell, given the keys of what is `told`, and the keys of set-ups that work again. */
export function noticesOf(
  { pullRequests = [], recurrences = [], setUp }: News,
  context: NoticeContext,
  told: readonly string[],
): { notices: ChatNotice[]; mended: string[] } {
  const where = chatCode(context.repository, MAX_TITLE);
  const link = (label: string, url: string | null) =>
    chatLink(label, url && context.isOwnUrl(url) ? url : null);
  const pullLink = (pull: NewsPull) => link(pullReference(pull), pull.url);
  const issueLink = ({ shortId, url }: NewsIssue) => link(shortId, url);

  const opened = pullRequests.map(({ issues, ...pull }) => {
    const lines = issues.slice(0, ISSUES_SHOWN).map(({ isFix, title, ...issue }) => {
      const verb = isFix ? 'Fixes' : 'Defers';
      return `${verb} ${issueLink(issue)} ${chatCode(title, MAX_TITLE)}`.trim();
    });
    const more = issues.length - lines.length;
    if (more > 0) lines.push(`And ${counted(more, 'more issue')}.`);
    const text = [`bugbot opened ${pullLink(pull)} in ${where}.`, ...lines].join('\n');
    return { key: `pull ${pull.number}`, text };
  });
  const recurred = recurrences.map(({ pullRequest, ...issue }) => ({
    key: `recurred ${pullRequest.number} ${issue.shortId}`,
    text: `${issueLink(issue)} came back in ${where}, in a release that has its fix from ${pullLink(pullRequest)}.`,
  }));
  const { broken, mended } = setUpChange(setUp, context, told);
  const all = new Map([...recurred, ...opened, ...broken].map((one) => [one.key, one]));
  return { notices: [...all.values()].filter(({ key }) => !told.includes(key)), mended };
}

/**
 * Each job that meets a cause records `broken SCOPE idle|working DIGEST`, with a scope such as `fix/`
 * or `fix/plan`. One expired token breaks several jobs, so the message has the key `cause DIGEST`,
 * which they share. That is dropped once no job has the cause.
 */
function setUpChange(
  setUp: News['setUp'],
  { repository, earlyStages }: NoticeContext,
  told: readonly string[],
): { broken: ChatNotice[]; mended: string[] } {
  if (!setUp) return { broken: [], mended: [] };
  const { job, error, hadWork, isAskedFor } = setUp;
  const scope = `${job}/${earlyStages.join('+')}`;
  const keys = told.map((key) => key.split(' '));
  const known = keys.filter(([kind]) => kind === BROKEN);
  if (!error) {
    const tried = known.filter(
      ([, of = '', when]) => of.startsWith(scope) && (hadWork || when === 'idle'),
    );
    const left = known.filter((parts) => !tried.includes(parts)).map((parts) => parts.at(-1));
    const gone = keys.filter(([kind, cause]) => kind === CAUSE && !left.includes(cause));
    return { broken: [], mended: [...tried, ...gone].map((parts) => parts.join(' ')) };
  }
  const isBroken = error.kind === 'access' || (error.kind === 'setup' && !isAskedFor);
  if (!isBroken) return { broken: [], mended: [] };

  const cause = causeOf(error.message);
  const key = [BROKEN, scope, hadWork ? 'working' : 'idle', cause].join(' ');
  const text = `bugbot ${job} cannot work in ${chatCode(repository, MAX_TITLE)} until its set-up is mended.\n${chatCode(error.message, MAX_ERROR)}`;
  return {
    broken: [
      { key, text: null },
      { key: `${CAUSE} ${cause}`, text },
    ],
    mended: [],
  };
}

/** The same in each run that fails for one reason: its first sentence, less ids, times and paths. */
function causeOf(message: string): string {
  const [sentence = ''] = message.split(/\.\s|\n/, 1);
  const words = sentence.split(/\s+/).filter((word) => !/[\d/\\]/.test(word));
  return createHash('sha256').update(words.join(' ')).digest('hex').slice(0, 12);
}
