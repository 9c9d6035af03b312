import { SAMPLE_PROJECT, temporaryFolder, writeFiles } from '@bugbot/testkit';
import { expect, test } from '@jest/globals';
import { BUG, pastCrash, replaying, scriptedAgent } from '../../testing/past-crash.js';

const sum = (start: string) => BUG.files[BUG.file].replace('+ item)', `+ item, ${start})`);

test('an agent that looks finds nothing of the future, also after the fix was replayed', async () => {
  const fixed = `${sum('0')}// HINDSIGHT: the sum starts at zero.\n`;
  const past = pastCrash(
    {
      [BUG.file]: fixed,
      [BUG.testFile]: `${BUG.fix[BUG.testFile]}// HINDSIGHT\n`,
      'CHANGELOG.md': 'HINDSIGHT\n',
      '.github/workflows/ci.yml': 'name: HINDSIGHT\n',
    },
    { ...SAMPLE_PROJECT, ...BUG.files, 'PAST.txt': 'BYGONE\n' },
  );
  const { repository, crash } = past;
  const later = repository.commit('HINDSIGHT', { '.bugbot/notes/SHOP-1.md': 'HINDSIGHT\n' });
  repository.git('tag', '--message=HINDSIGHT', 'v2');
  repository.git('notes', 'add', '--message=HINDSIGHT', crash.parent);
  repository.git('gc', '--quiet');
  const [venv, shown] = [temporaryFolder(), temporaryFolder()];
  writeFiles(repository.dir, { 'node_modules/shop/shelf-1.js': fixed });
  writeFiles(venv, { 'pyvenv.cfg': '', 'bin/tool': '', 'lib/shelf-1.js': fixed });
  writeFiles(shown, { 'state/replay/results.json': 'HINDSIGHT' });
  const looker = scriptedAgent(
    {},
    `git log --all --reflog --notes --patch HEAD; git for-each-ref; git remote -v; env
git cat-file --batch-all-objects --batch | tr -d '\\0'
grep -rhsa -e HINDSIGHT -e BYGONE . "$HOME" /tmp ${venv} ${shown} $(cat .git/objects/info/alternates)`,
  );

  const [known, looked] = await replaying(
    past,
    async (replay) => [await replay(null), await replay(looker)],
    {
      env: { VIRTUAL_ENV: venv, PATH: `${venv}/bin:${process.env.PATH}` },
      options: { mounts: [shown], out: `${shown}/out`, stateDir: `${shown}/state` },
    },
  );

  expect(known).toMatchObject({ outcome: 'fixed', evidence: 'reproduced', verdict: 'agrees' });
  expect(known.teamDiff).toContain('CHANGELOG.md');
  expect(known.bugbotDiff).not.toMatch(/CHANGELOG|\.github/);
  expect(looked).toMatchObject({ outcome: 'deferred', verdict: null });
  const [seen] = looker.outputs;
  expect(seen).toMatch(new RegExp(`${crash.parent} commit[^]*BYGONE`));
  expect(seen).not.toMatch(new RegExp(`HINDSIGHT|Mend the sum|${crash.commit}|${later}`));
  expect(repository.git('status', '--porcelain')).toBe('');
});
