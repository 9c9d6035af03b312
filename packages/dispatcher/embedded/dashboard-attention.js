/** @import { Attention, Listed } from '../src/overview.js' */
/** @import { Child } from './dashboard-dom.js' */
/** @typedef {{ id: string, row: HTMLElement }} Need */
import { runAgainButton } from './dashboard-actions.js';
import { addressWith } from './dashboard-address.js';
import { byId, html, link, linkedText, outsideLink } from './dashboard-dom.js';
import { counted, dollars, moment, pullLink, reportLink, timeSpan } from './dashboard-format.js';
import { setText, syncRows } from './dashboard-update.js';

/** Of each kind, until all are asked for. Many waiting pull requests must not bury the rest of the page. */
const FIRST_FEW = 3;

let showsAll = false;

/** @param {string} repository */
const repositoryLink = (repository) =>
  Object.assign(link(addressWith({ repository }), repository), { className: 'name' });

/** @type {(badge: HTMLElement, heading: Child[], detail: Child[], action?: Child) => HTMLElement} */
const needRow = (badge, heading, detail, action) =>
  html('li.need', badge, html('div', html('p.line', heading), html('p.summary', detail)), action);

/** @type {(item: Attention['brokenSetUps']['items'][number]) => Need} */
function brokenSetUp({ repository, job, runId, message, at }) {
  const run = { id: runId, repository, job };
  const row = needRow(
    html('span.badge.bad', 'broken set-up'),
    [reportLink(run), html('span.muted', moment(at))],
    linkedText(message),
    runAgainButton(run, byId('attention-answer')),
  );
  return { id: `set-up ${runId}`, row };
}

/** @type {(item: Attention['recurrences']['items'][number]) => Need} */
function recurrence({ repository, shortId, title, url, pullRequest, mergedAt }) {
  const row = needRow(
    html('span.badge.bad', 'came back'),
    [
      repositoryLink(repository),
      outsideLink(url, shortId),
      html('span.muted', 'after'),
      pullLink(pullRequest),
      mergedAt && html('span.muted', `merged ${moment(mergedAt)}`),
    ],
    [title],
  );
  return { id: `crash ${repository} ${url ?? shortId}`, row };
}

/** @type {(item: Attention['spentBudgets']['items'][number]) => Need} */
function spentBudget({ repository, budget, used, allowed, renewsAt }) {
  const spent =
    budget === 'daily-budget'
      ? `${dollars(used)} of ${dollars(allowed)}`
      : `${used} of ${counted(allowed, 'run')}`;
  const row = needRow(
    html('span.badge.warn', 'budget spent'),
    [repositoryLink(repository), html('span.muted', `renews ${moment(renewsAt)}`)],
    [`It has used ${spent}. Wait, or raise its ${budget}.`],
  );
  return { id: `${budget} ${repository}`, row };
}

/** @type {(item: Attention['pullRequests']['items'][number]) => Need} */
function waitingPull(pull) {
  const { repository, title, url, openedAt } = pull;
  const wait = openedAt && `open for ${timeSpan(Date.now() - Date.parse(openedAt))}`;
  const row = needRow(
    html('span.badge.accent', 'to review'),
    [repositoryLink(repository), pullLink(pull), wait && html('span.muted', wait)],
    [title],
  );
  return { id: `pull ${repository} ${url}`, row };
}

/** @type {(item: Attention['freshness']['failures']['items'][number]) => Need} */
function failedReading({ repository, message }) {
  const row = needRow(
    html('span.badge.warn', 'not checked'),
    [repositoryLink(repository), html('span.muted', 'its fixes could not be checked')],
    linkedText(message),
  );
  return { id: `reading ${repository}`, row };
}

/** @type {<Item>(listed: Listed<Item>, needOf: (item: Item) => Need) => Listed<Need>} */
const needsOf = ({ count, items }, needOf) => ({ count, items: items.map(needOf) });

/** @param {Attention} attention */
export function showAttention(attention) {
  const { brokenSetUps, recurrences, spentBudgets, pullRequests, freshness } = attention;
  const kinds = [
    needsOf(brokenSetUps, brokenSetUp),
    needsOf(recurrences, recurrence),
    needsOf(spentBudgets, spentBudget),
    needsOf(pullRequests, waitingPull),
    needsOf(freshness.failures, failedReading),
  ];
  const count = kinds.reduce((sum, kind) => sum + kind.count, 0);
  const few = kinds.flatMap(({ items }) => items.slice(0, FIRST_FEW));
  const all = kinds.flatMap(({ items }) => items);
  const shown = showsAll ? all : few;
  syncRows(byId('attention'), shown, ({ row }) => row);
  setText(byId('attention-count'), shown.length < count ? `${shown.length} of ${count} shown` : '');
  setText(
    byId('no-attention'),
    freshness.unread > 0
      ? 'Nothing needs a person so far. Pull requests and crashes are not all checked yet.'
      : 'Nothing needs a person.',
  );

  const more = byId('attention-more');
  more.hidden = few.length === all.length;
  setText(more, showsAll ? 'Show fewer' : `Show ${all.length - few.length} more`);
  more.onclick = () => {
    showsAll = !showsAll;
    showAttention(attention);
  };
}
