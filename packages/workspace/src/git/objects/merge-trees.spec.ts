import { writeText } from '@bugbot/core/internal';
import { SampleRepository, temporaryFolder } from '@bugbot/testkit';
import { beforeAll, expect, it } from '@jest/globals';
import { Repository } from '../../index.js';

const TEXT = Array.from({ length: 20 }, (_, at) => `line ${at}\n`).join('');
const TOP = TEXT.replace('line 0', 'top');
const END = TEXT.replace('line 19', 'end');
const BOTH = TOP.replace('line 19', 'end');
const OTHER_TOP = TEXT.replace('line 0', 'other');

/** Null deletes a file. */
type Changes = Record<string, string | null>;

let sample: SampleRepository, repository: Repository, base: string;
beforeAll(async () => {
  sample = SampleRepository.create({ é: TEXT });
  const env = { PATH: process.env.PATH };
  repository = await Repository.open({ dir: sample.dir, scratch: temporaryFolder(), env });
  base = await repository.head();
});

function treeWith(changes: Changes): Promise<string> {
  const patch = Object.entries(changes).map(([path, text]) =>
    text === null ? ({ action: 'delete', path } as const) : writeText(path, text),
  );
  return repository.write(base, patch);
}

it.each<[string, Changes, Changes, Changes]>([
  ['other lines', { é: TOP }, { é: END, b: '' }, { é: BOTH, b: '' }],
  ['the same change', { é: null, b: '1' }, { é: null, b: '1' }, { é: null, b: '1' }],
  ['a change and a rename', { é: TOP }, { é: null, b: TEXT }, { é: null, b: TOP }],
  ['a change and an edited rename', { é: TOP }, { é: null, b: END }, { é: null, b: BOTH }],
  [
    'a change and a move below its own name',
    { é: TOP },
    { é: null, 'é/b': END },
    { é: null, 'é/b': BOTH },
  ],
])('merges %s, from either side', async (_, one, other, expected) => {
  const [ours, theirs, tree] = await Promise.all([one, other, expected].map(treeWith));

  const merged = { tree, conflicts: [] };
  expect(await repository.mergeTrees({ base, ours, theirs })).toEqual(merged);
  expect(await repository.mergeTrees({ base, ours: theirs, theirs: ours })).toEqual(merged);
});

it.each<[string, Changes, Changes, string[]]>([
  ['one line', { é: TOP }, { é: OTHER_TOP }, ['é']],
  ['a deleted file', { é: TOP }, { é: null }, ['é']],
  ['a new file', { b: '1' }, { b: '2' }, ['b']],
  ['a file and a folder', { b: '1' }, { 'b/c/d': '2' }, ['b']],
  ['a renamed file that is deleted', { é: null, b: TEXT }, { é: null }, ['é']],
  ['two new names', { é: null, b: TEXT }, { é: null, c: TEXT }, ['é']],
  ['a line of a renamed file', { é: TOP }, { é: null, b: OTHER_TOP }, ['é']],
  ['a new name that is taken', { é: TOP, b: '1' }, { é: null, b: TEXT }, ['b', 'é']],
])(
  'names the conflict over %s, keeps our side there, and merges the rest',
  async (_, one, other, conflicts) => {
    for (const [our, their] of [
      [one, other],
      [other, one],
    ]) {
      const [ours, theirs] = await Promise.all([our, { ...their, rest: 'new' }].map(treeWith));

      const merged = await repository.mergeTrees({ base, ours, theirs });

      expect(merged.conflicts).toEqual(conflicts);
      const changed = (await repository.patch(ours, merged.tree)).map(({ path }) => path);
      expect(changed).toContain('rest');
      expect(changed.filter((path) => conflicts.includes(path))).toEqual([]);
    }
  },
);

it("keeps the other side's mode and submodule", async () => {
  sample.git('update-index', '--chmod=+x', 'é');
  sample.git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},library`);
  const theirs = sample.git('write-tree');

  const { tree } = await repository.mergeTrees({ base, ours: await treeWith({ é: TOP }), theirs });

  expect(await repository.patch(theirs, tree)).toEqual([
    { ...writeText('é', TOP), kind: 'executable' },
  ]);
});
