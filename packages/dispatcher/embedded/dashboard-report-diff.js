/** @import { Details } from './dashboard-report-fix.js' */
import { html } from './dashboard-dom.js';
import { folded } from './dashboard-report-parts.js';

/** @typedef {NonNullable<Details['diff']>} Diff */

/** A longer file starts folded. */
const MAX_OPEN_LINES = 80;

/** @type {Record<string, string>} */
const LINE_CLASSES = { '+': '.added', '-': '.removed', '@': '.muted', '\\': '.muted' };

/** @param {Diff['files'][number]} file */
function fileView({ path, added, removed, lines, moreLines }) {
  const rows = lines.map((line) => html(`span${LINE_CLASSES[line.charAt(0)] ?? ''}`, line));
  if (moreLines > 0) rows.push(html('span.muted', `… and ${moreLines} more lines`));
  return folded(
    lines.length <= MAX_OPEN_LINES,
    [html('code', path), ` +${added} −${removed}`],
    rows.length > 0 ? html('pre.diff', rows) : html('p.muted', 'It has no lines of text to show.'),
  );
}

/** @param {Diff} diff */
export function diffView({ files, moreFiles }) {
  return html(
    'div.stack',
    files.map(fileView),
    moreFiles > 0 && html('p.muted', `… and ${moreFiles} more files`),
  );
}
