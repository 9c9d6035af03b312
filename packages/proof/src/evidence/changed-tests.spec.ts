import { expect, test } from '@jest/globals';
import { ADDS, fix, IS_ZERO, open, sentBack, tests, THROWS } from '../../testing/pinned-cart.js';

test('a changed expectation waits for a person, whose word covers that change and no other', async () => {
  const { prove } = await open();

  const first = await prove(fix(ADDS, IS_ZERO));
  const allowed = first.otherwise.changedTests;
  const same = await prove(fix(IS_ZERO.replace(' => ', ' =>\n  '), ADDS), { allowed });
  const other = await prove(fix(ADDS, IS_ZERO.replace('equal(total([]), 0', 'ok(total([]) < 9')), {
    allowed,
  });

  expect(first).toMatchObject({ ...sentBack(/must allow: .+: when empty`\.$/), isFinal: true });
  expect(allowed).toMatchObject([
    { name: 'when empty', before: THROWS.slice(0, -1), after: IS_ZERO.slice(0, -1) },
  ]);
  expect(same.proofs.get('A')).toMatchObject({
    evidence: 'reproduced',
    suite: { counts: { failed: 0 } },
    changedTests: [{ id: allowed[0].id }],
  });
  expect(other).toMatchObject({ accepted: false, isFinal: true });
});

test('the proof has the crash that the probe saw, where the test saw only its effect', async () => {
  const { prove } = await open({ 'test/cart.test.js': tests(ADDS) });
  const status = 'const status = () => { try { total([]); return 200; } catch { return 500; } };';

  const { proofs } = await prove(
    fix(ADDS, status, "test('ok', () => assert.equal(status(), 200));"),
  );

  expect(proofs.get('A').test).toMatchObject({
    failure: expect.stringContaining('500'),
    crash: expect.stringMatching(/^TypeError: Reduce of empty.*\n +at total \(src\/cart\.js\)/),
  });
});
