/** @import { Overview, Spending } from '../src/overview.js' */
import { byId, foldedTable, html, svg } from './dashboard-dom.js';
import { figures, percent, scopeOf, shareBar } from './dashboard-figures.js';
import { compact, counted, dollars, dotted, moment } from './dashboard-format.js';
import { setChildren, setText } from './dashboard-update.js';

const PLOT = { top: 20, height: 120 };

/** A budget that is more times the costliest day than this would flatten the bars, and gets no line. */
const FURTHEST_BUDGET = 10;

/** @type {[string, 'costUsd' | 'cloudTokens' | 'localTokens', (value: number) => string][]} */
const COLUMNS = [
  ['Cloud cost', 'costUsd', dollars],
  ['Cloud tokens', 'cloudTokens', compact],
  ['Local tokens', 'localTokens', compact],
];

/** @param {Spending} spending */
function today({ days, runningUsd, dailyBudgetUsd, renewsAt }) {
  const spent = days.at(-1)?.costUsd ?? 0;
  const running = runningUsd > 0 && `${dollars(runningUsd)} of it in running jobs`;
  return html(
    'div.stack',
    html(
      'p.line',
      html('strong.grow', `Today ${dollars(spent)} of ${dollars(dailyBudgetUsd)}`),
      html('span.muted', dotted(running, `renews ${moment(renewsAt)}`)),
    ),
    shareBar(spent < dailyBudgetUsd ? 'accent' : 'warn', spent, dailyBudgetUsd),
  );
}

/** @param {Spending} spending */
function costBars({ days, dailyBudgetUsd }) {
  const peak = Math.max(0, ...days.map(({ costUsd }) => costUsd));
  const showsBudget = peak > 0 && dailyBudgetUsd <= peak * FURTHEST_BUDGET;
  const top = Math.max(peak, showsBudget ? dailyBudgetUsd : 0);
  const floor = PLOT.top + PLOT.height;
  /** @param {number} usd */
  const yOf = (usd) => floor - (top && (usd / top) * PLOT.height);
  /** @type {(kind: string, y: number) => Element} */
  const rule = (kind, y) => svg('line', { class: kind, x2: '100%', y1: y, y2: y });
  const bars = days.map(({ day, costUsd }, index) => {
    const across = { x: percent((index + 0.15) / days.length), width: percent(0.7 / days.length) };
    const title = svg('title', {}, `${day}: ${dollars(costUsd)}`);
    return svg('rect', { ...across, y: yOf(costUsd), height: floor - yOf(costUsd), rx: 2 }, title);
  });
  const label = `Cloud cost by day, at most ${dollars(peak)}. The table below has each day.`;
  const atRight = { x: '100%', 'text-anchor': 'end' };
  return svg(
    'svg',
    { class: 'accent', height: floor + 20, role: 'img', 'aria-label': label },
    [PLOT.top, PLOT.top + PLOT.height / 2, floor].map((y) => rule('grid', y)),
    bars,
    showsBudget && [
      rule('budget', yOf(dailyBudgetUsd)),
      svg('text', { ...atRight, y: PLOT.top - 6 }, 'Dashed: daily budget'),
    ],
    svg('text', { y: PLOT.top - 6 }, peak ? dollars(top) : 'No cloud cost'),
    svg('text', { y: floor + 16 }, days[0]?.day),
    svg('text', { ...atRight, y: floor + 16 }, days.at(-1)?.day),
  );
}

/** @param {Overview} overview */
export function showSpending(overview) {
  const { spending } = overview;
  const { days } = spending;
  /** @param {(typeof COLUMNS)[number][1] | 'unpricedRuns'} key */
  const total = (key) => days.reduce((sum, day) => sum + day[key], 0);
  const rows = days.map((day) => [day.day, ...COLUMNS.map(([, key, format]) => format(day[key]))]);
  const unpriced = total('unpricedRuns');
  setText(byId('spending-scope'), `${scopeOf(overview)} in UTC`);
  setChildren(byId('spending'), [
    today(spending),
    figures(COLUMNS.map(([name, key, format]) => [name, format(total(key))])),
    costBars(spending),
    foldedTable('Show as a table', ['Day', ...COLUMNS.map(([name]) => name)], rows.toReversed()),
    unpriced > 0 &&
      html(
        'p.muted',
        `${counted(unpriced, 'run')} used a local or unpriced model. An unpriced one is counted at the highest known rates.`,
      ),
  ]);
}
