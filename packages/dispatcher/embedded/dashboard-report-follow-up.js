/** @import { FollowUpReport } from '@bugbot/bugbot' */
import { html } from './dashboard-dom.js';
import { badge, pullLink } from './dashboard-format.js';
import { notice, prose, section } from './dashboard-report-parts.js';

/** @param {FollowUpReport['pullRequests'][number]} pull */
function followedUpRow(pull) {
  const { actions, waiting, failure, checks } = pull;
  const isIdle = actions.length + waiting.length === 0 && !failure;
  return html(
    'li.stack',
    html('p.line', pullLink(pull), html('span.muted', `checks: ${checks}`)),
    ...actions.map(({ kind, outcome, reason, isOverBudget }) => [
      html('p.line', html('strong', kind), badge(isOverBudget ? 'over-budget' : outcome)),
      html('div.muted', prose(reason)),
    ]),
    waiting.length > 0 && notice('warn', `Left for a later run: ${waiting.join(', ')}.`),
    notice('bad', failure),
    isIdle && html('p.muted', 'Nothing was done to it.'),
  );
}

/** @param {FollowUpReport} report */
export function followUpParts({ dryRun, pullRequests }) {
  return [
    dryRun && notice('warn', 'This was a dry run: nothing was published.'),
    ...section('Pull requests', pullRequests.map(followedUpRow)),
  ];
}
