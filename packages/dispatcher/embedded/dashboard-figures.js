/** @import { Overview } from '../src/overview.js' */
import { html, svg } from './dashboard-dom.js';

/** @param {number} share */
export const percent = (share) => `${share * 100}%`;

/** @param {Overview} overview */
export const scopeOf = ({ repository, days }) =>
  `${repository ?? 'all repositories'}, last ${days} days`;

/**
 * The figure that it shows must stand beside it in words.
 * @param {string} tone
 * @param {number} part
 * @param {number} whole
 */
export function shareBar(tone, part, whole) {
  /** @type {(kind: string, share: number) => Element} */
  const bar = (kind, share) =>
    svg('rect', { class: kind, width: percent(share), height: 10, rx: 5 });
  const share = whole > 0 ? Math.min(1, part / whole) : 0;
  return svg('svg', { height: 10, 'aria-hidden': true }, bar('track', 1), bar(tone, share));
}

/** @param {[name: string, value: string, doubt?: string][]} named */
export function figures(named) {
  return html(
    'dl.figures',
    named.map(([name, value, doubt]) =>
      html(
        'div',
        html('dt.muted', name),
        html('dd', value, doubt ? [' ', html('small.warn', doubt)] : []),
      ),
    ),
  );
}
