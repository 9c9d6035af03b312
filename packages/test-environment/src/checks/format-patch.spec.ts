import { shellWord, writeText } from '@bugbot/core/internal';
import { WORKSPACE } from '@bugbot/testkit';
import { openSample, projectOf } from '../../testing/open-sample.js';
import { formatPatch } from './format-patch.js';

const PRETTIER = shellWord(`${WORKSPACE}/node_modules/.bin/prettier`);
const BASE = { 'app/clean.js': 'a();\n', 'app/dirty.js': 'a( )\n', 'app/other.js': 'a();\n' };
const patchOf = (files) => Object.entries(files).map((file) => writeText(...file));

async function format(program, patch, under = []) {
  const command = (files) => `${program} ${files.map(shellWord).join(' ')}`;
  const ecosystem = { formatters: async () => [{ name: 'prettier', files: /\.js$/, command }] };
  const parts = await openSample(BASE);
  const roots = [{ ecosystem, dir: 'app', runners: [] }];
  const result = await formatPatch({ ...parts, project: projectOf(BASE), roots }, patch, under);
  return { result, opened: parts.opened };
}

it('formats files that are new or were clean, and changes no other', async () => {
  const kept = [
    ...patchOf({ 'app/dirty.js': 'b( )\n', 'app/a.txt': 'b( )\n', 'outside.js': 'b( )\n' }),
    { action: 'delete', path: 'app/gone.js' },
  ];
  const written = (text) => [
    writeText('app/clean.js', text),
    { ...writeText("app/-it's new.js", text), kind: 'executable' },
  ];

  const { result } = await format(`echo x > other.js; ${PRETTIER} --write`, [
    ...written('b( )'),
    ...kept,
  ]);

  expect(result).toEqual([...written('b();\n'), ...kept]);
});

it('judges a file by what the accepted patches made of it', async () => {
  const under = patchOf({
    'app/clean.js': 'b( )\n',
    'app/dirty.js': 'b();\n',
    'app/other.js': 'b();\n',
  });
  const patch = patchOf({
    'app/clean.js': 'c( )\n',
    'app/dirty.js': 'c( )\n',
    'app/other.js': 'a( )\n',
  });

  expect((await format(`${PRETTIER} --write`, patch, under)).result).toEqual(
    patchOf({ 'app/clean.js': 'c( )\n', 'app/dirty.js': 'c();\n', 'app/other.js': 'a();\n' }),
  );
});

it.each(['no-such-formatter', 'echo half > new.js; false'])(
  'leaves the patch to %s',
  async (program) => {
    const patch = patchOf({ 'app/new.js': 'b( )\n' });

    expect((await format(program, patch)).result).toEqual(patch);
  },
);

it('opens no checkout for files that no formatter takes', async () => {
  const patch = patchOf({ 'app/a.py': 'b( )\n' });

  expect(await format('false', patch)).toEqual({ result: patch, opened: [] });
});
