import { OutFolder } from '@bugbot/core';
import { temporaryFolder } from '@bugbot/testkit';
import { expect, test } from '@jest/globals';
import { issueDetails } from './issue-details.js';

const SECRET = 'own-secret-4711';
const diffAdding = (text) => `diff --git a/a.js b/a.js\n@@ -0,0 +1 @@\n${text}`;

function aResult(shortId, outcome, text = 'Fine.', change = undefined) {
  const analysis = { findings: text, proposedSolution: text, risks: text, risk: 'low' };
  const test = { file: 'a.test.js', name: 'a', failure: text, command: 'node --test' };
  const proof = { evidence: 'tested', test, suite: null, checks: [], caveats: [] };
  const verdict = { shortId, outcome, reason: text, analysis, proof, patchFile: 'patches/a.patch' };
  return { issue: { shortId, title: 'A crash' }, event: null, verdict, change };
}

async function detailsOf(results) {
  const out = await OutFolder.open(temporaryFolder(), []);
  await out.write('patches/a.patch', diffAdding(`+kept ${SECRET}\n`));
  return issueDetails({ out, secrets: [SECRET] }, results);
}

test('before the publish stage, a fix shows its kept patch, a deferral none, and all is redacted', async () => {
  const text = `${SECRET} of ann@example.com`;
  const outcomes = ['fixed', 'deferred', 'skipped'];

  const details = await detailsOf(outcomes.map((one, n) => aResult(`SHOP-${n}`, one, text)));

  expect([...details.values()]).toMatchObject([
    { diff: { files: [{ lines: ['@@ -0,0 +1 @@', '+kept [secret]'] }] } },
    { diff: null, proof: null },
  ]);
  expect(JSON.stringify([...details])).not.toMatch(/own-secret|ann@/);
});

test("the commit's diff goes before the kept patch, and names its other issues", async () => {
  const change = { shortIds: ['SHOP-1', 'SHOP-2'], diff: diffAdding('+committed\n') };

  const details = await detailsOf([aResult('SHOP-1', 'fixed', 'Fine.', change)]);

  expect(details.get('SHOP-1').sharedWith).toEqual(['SHOP-2']);
  expect(details.get('SHOP-1').diff.files[0].lines).toContain('+committed');
});

test('large diffs give way to the texts of later issues', async () => {
  const change = { shortIds: [], diff: diffAdding(`+${'é'.repeat(250)}\n`.repeat(299)) };
  const results = [1, 2, 3, 4].map((n) => aResult(`SHOP-${n}`, 'fixed', 'Fine.', change));

  const details = [...(await detailsOf(results)).values()];

  expect(details.map(({ diff }) => diff !== null)).toEqual([true, true, false, false]);
  expect(Buffer.byteLength(JSON.stringify(details))).toBeLessThan(400_000);
});
