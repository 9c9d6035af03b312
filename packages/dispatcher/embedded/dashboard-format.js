/** @import { Run } from '../src/dispatch.js' */
import { addressWith } from './dashboard-address.js';
import { html, link, outsideLink } from './dashboard-dom.js';

const TONES = {
  good: ['done', 'fixed', 'reproduced'],
  warn: ['over-budget', 'deferred', 'untested', 'warning'],
  bad: ['failed', 'blocker'],
  accent: ['cloud', 'tested', 'new'],
  local: ['local'],
};

/** @param {string} word */
export function badge(word) {
  const [tone] = Object.entries(TONES).find(([, words]) => words.includes(word)) ?? ['muted'];
  return html(`span.badge.${tone}`, word);
}

/** @type {Record<NonNullable<Run['outcome']>, string>} */
const OUTCOME_TONES = {
  fixed: 'good',
  done: 'good',
  'nothing-to-do': 'muted',
  cancelled: 'muted',
  unknown: 'muted',
  deferred: 'warn',
  partial: 'warn',
  'over-budget': 'warn',
  failed: 'bad',
  'timed-out': 'bad',
};

/** @param {Run} run */
export const isWorkDone = ({ outcome }) => outcome !== null && OUTCOME_TONES[outcome] === 'good';

/**
 * The state, for a run that has not ended.
 * @param {Run} run
 */
export function outcomeBadge({ outcome, state }) {
  const tone = outcome ? OUTCOME_TONES[outcome] : 'muted';
  return html(`span.badge.${tone}`, (outcome ?? state).replaceAll('-', ' '));
}

/**
 * @param {Run} run
 * @param {number} [most]
 */
export function subjectLinks({ subjects, moreSubjects }, most = subjects.length) {
  const links = subjects.slice(0, most).map(({ url, label }) => outsideLink(url, label));
  const more = subjects.length - links.length + moreSubjects;
  return html('span.subjects', links, more > 0 && html('span.muted', `and ${more} more`));
}

/** @param {{ number: number, url: string }} pull */
export const pullLink = ({ number, url }) =>
  outsideLink(
    url,
    /\/merge_requests\/\d+$/.test(url) ? `Merge request !${number}` : `Pull request #${number}`,
  );

/** @param {{ id: string, job: string, repository: string }} run */
export function reportLink(run) {
  return Object.assign(link(addressWith({ run: run.id }), runName(run)), { className: 'name' });
}

const money = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });

/** @param {number} usd */
export const dollars = (usd) => (usd > 0 && usd < 0.005 ? '<$0.01' : money.format(usd));

export const compact = new Intl.NumberFormat('en-US', { notation: 'compact' }).format;

const clock = new Intl.DateTimeFormat('en-US', {
  month: 'short',
  day: 'numeric',
  hour: '2-digit',
  minute: '2-digit',
  hourCycle: 'h23',
});

/** @param {string} time */
export const moment = (time) => clock.format(new Date(time));

/** @param {number} ms */
export function timeSpan(ms) {
  const seconds = Math.max(0, Math.round(ms / 1000));
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return `${Math.round(hours / 24)} days`;
  if (hours > 0) return minutes % 60 ? `${hours} h ${minutes % 60} min` : `${hours} h`;
  return minutes > 0 ? `${minutes} min` : `${seconds} s`;
}

/**
 * Until now, for a run that has not ended.
 * @param {Run} run
 */
export function duration({ startedAt, endedAt }) {
  if (!startedAt) return null;
  return timeSpan((endedAt ? Date.parse(endedAt) : Date.now()) - Date.parse(startedAt));
}

/** @type {(count: number, one: string, many?: string) => string} */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** @param {(string | null | false)[]} parts */
export const dotted = (...parts) => parts.filter(Boolean).join(' · ');

/** @param {{ job: string, repository: string }} run */
export const runName = ({ job, repository }) => `${repository} ${job}`;

/**
 * A run on a local model has a cost only where it also asked one in the cloud.
 * @param {Run} run
 */
function cost({ usage: { costUsd }, isLocalModel }) {
  if (isLocalModel && !costUsd) return null;
  return costUsd === null ? 'cost unknown' : dollars(costUsd);
}

/** @param {Run} run */
export function spend(run) {
  const tokens = run.usage.inputTokens + run.usage.outputTokens;
  return tokens > 0 && dotted(`${compact(tokens)} tokens`, run.isLocalModel && 'local', cost(run));
}

/**
 * A run has no model until its repository has been fetched.
 * @param {Run} run
 */
export function modelLine(run) {
  const { model, isLocalModel, usage } = run;
  if (!model) return null;
  const tokens = `${compact(usage.inputTokens)} tokens in, ${compact(usage.outputTokens)} out`;
  return html(
    'p.line',
    badge(isLocalModel ? 'local' : 'cloud'),
    html('span.muted', dotted(model, tokens, cost(run))),
  );
}
