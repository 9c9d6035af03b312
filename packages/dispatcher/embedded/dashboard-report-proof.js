/** @import { Child } from './dashboard-dom.js' */
/** @import { Details } from './dashboard-report-fix.js' */
import { html, linkedText } from './dashboard-dom.js';
import { folded, topic } from './dashboard-report-parts.js';

/** @typedef {NonNullable<Details['proof']>} Proof */

const VARIANTS = {
  reproduced: 'A variant was reproduced',
  unclear: 'bugbot cannot tell whether a test covers this variant',
  'not-reproduced': 'A variant was not reproduced',
};

/** @param {Child[]} text */
const fact = (...text) => html('li', text);

/** @param {Child[]} text */
const doubt = (...text) => html('li', html('strong.warn', 'Caution: '), text);

/** @param {string} text */
const code = (text) => html('code', text);

/** @param {NonNullable<Proof['test']>} test */
function beforeAndAfter({ file, name, crash, failure, command }) {
  return [
    html('p', name ? code(name) : 'The test command', file && ' in ', file && code(file)),
    html('p', html('strong.bad', 'Before the fix: it fails')),
    crash && html('pre', crash),
    html('pre', failure),
    html('p', html('strong.good', 'After the fix: it passes, twice')),
    folded(false, ['To repeat it'], html('pre', command)),
  ];
}

/** @param {Proof['suite']} suite */
function suiteFacts(suite) {
  if (!suite) return [doubt('No existing test was run.')];
  const { scope, counts, failedOnBase } = suite;
  const result = counts
    ? `${counts.passed} passed, ${counts.failed} failed, ${counts.skipped} skipped`
    : 'exit code 0';
  const name = scope === 'whole' ? 'Suite' : 'Related tests';
  return [
    fact(`${name}: ${result}. No worse than on the base commit.`),
    failedOnBase &&
      doubt(
        `${failedOnBase.count} test(s) fail in the sandbox without the patch, such as `,
        code(failedOnBase.names.join(', ')),
      ),
  ];
}

/** @param {Proof['checks'][number]} check */
function checkFact({ command, outcome, detail }) {
  if (outcome === 'not-compared') return doubt(code(command), ` was not compared. ${detail}`);
  return fact(code(command), outcome === 'passed' ? ' passes.' : ' reports nothing new.');
}

/** @param {Proof} proof */
function otherChecks({ variants = [], suite, checks, challenge, caveats, unjudged = [] }) {
  return html(
    'ul.checks',
    variants.map(({ state, summary }) =>
      (state === 'reproduced' ? fact : doubt)(`${VARIANTS[state]}: `, code(summary)),
    ),
    suiteFacts(suite),
    checks.map(checkFact),
    challenge === 'held' && fact('A second model call tried to refute the patch, and could not.'),
    challenge === 'not-run' && doubt('No second model call has read this patch.'),
    caveats.map((caveat) => doubt(...linkedText(caveat))),
    unjudged.map((place) => doubt('This code may hide errors: ', code(place))),
  );
}

/** @param {Proof} proof */
export function proofTopics(proof) {
  const { meaning, test, changedTests = [] } = proof;
  return [
    topic('The test', html('p', meaning), ...(test ? beforeAndAfter(test) : [])),
    topic('Other checks', otherChecks(proof)),
    topic('Existing tests that change', ...changedTests.map(({ name }) => html('p', code(name)))),
  ];
}
