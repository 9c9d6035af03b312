import { SampleRepository, temporaryFolder } from '@bugbot/testkit';
import { expect, test } from '@jest/globals';
import { Repository } from '../repository.js';

test.each([
  ['a whole clone', [], 3],
  ['a shallow clone', ['--depth=3'], 2],
  ['a partial clone', ['--filter=blob:none'], 1],
])('the past of %s is a sound repository with nothing later', async (_kind, flags, count) => {
  const origin = SampleRepository.create({ 'a.txt': 'one' });
  origin.git('config', 'uploadpack.allowFilter', 'true');
  origin.git('config', 'uploadpack.allowAnySHA1InWant', 'true');
  origin.commit('Second', { 'a.txt': 'two' });
  const parent = origin.commit('Third', { 'a.txt': 'three' });
  origin.commit('Later', { 'a.txt': 'later' });
  const [dir, scratch] = [temporaryFolder(), temporaryFolder()];
  origin.git('clone', '--quiet', ...flags, `file://${origin.dir}`, dir);
  const repository = await Repository.open({ dir, scratch, env: { PATH: process.env.PATH } });

  const past = await repository.asOf(parent, scratch);

  const checkout = new SampleRepository((await past.checkout(parent)).dir);
  expect([await past.head(), await past.originUrl()]).toEqual([parent, null]);
  expect(
    checkout.lines('log', '--patch', '--format=%s').filter((line) => line.startsWith('diff')),
  ).toHaveLength(count);
  expect(checkout.git('cat-file', '--batch-all-objects', '--batch')).not.toMatch(/later/i);
  expect(checkout.git('fsck', '--no-progress')).toBe('');
});
