import { crashSite } from '@bugbot/core/internal';
import type { Thrown } from '@bugbot/test-environment/internal';
import { SampleRepository, temporaryFolder, type Files } from '@bugbot/testkit';
import { FrameMapper, Repository } from '@bugbot/workspace';
import { PrintedStacks } from './printed-stack.js';
import { readTeamFix } from './team-fix.js';
import { thrownEvent } from './thrown-event.js';

async function eventOf(before: Files, after: Files, given: Omit<Thrown, 'during'>, text = '') {
  const project = SampleRepository.create(before);
  const id = project.commit('Fix', after);
  const [scratch, env] = [temporaryFolder(), { PATH: process.env.PATH }];
  const repository = await Repository.open({ dir: project.dir, scratch, env });
  const fix = await readTeamFix(repository, await repository.readCommit(id));
  const during = { file: null, name: null };
  const event = await thrownEvent(repository, fix, {
    picked: { thrown: { ...given, during }, failure: { ...during, text }, isShown: true },
    stacks: new PrintedStacks(await repository.files(fix.parent)),
  });
  return event && (await FrameMapper.create(repository, fix.parent)).map(event);
}

it.each([
  ['python', 'shop/cart.py', 'total', 'shop/cart.py:2: KeyError'],
  ['go', 'cart.go', '(*Cart).total', 'shop.(*Cart).total(0x0)\n\tcart.go:2 +0x1d'],
  ['java', 'src/main/java/shop/Cart.java', 'total', '\tat shop.Cart.total(Cart.java:2)'],
  ['native', 'src/cart.rs', 'shop::cart::total', "thread 'a' panicked at src/cart.rs:2:5:"],
  ['ruby', 'lib/cart.rb', 'total', "./lib/cart.rb:2:in `total'"],
  ['php', 'src/Cart.php', 'Cart::total', 'src/Cart.php:2'],
])('makes a %s event that maps to its file and line', async (platform, file, name, text) => {
  const thrown = { types: [], message: 'no price', frames: [{ file, function: name }] };

  const event = await eventOf({ [file]: 'one\ntwo\n' }, { [file]: 'one\nfixed\n' }, thrown, text);

  expect(event?.platform).toBe(platform);
  expect(event && crashSite(event)?.frame).toMatchObject({
    ...{ path: file, function: name, line: 2 },
    source: [{ line: 2, text: 'two' }],
  });
});

it('has a method once, though the probe gives it under two names', async () => {
  const files = { 'cart.js': 'one\n', 'app.js': 'two\n' };
  const frames = [
    { file: 'cart.js', function: 'Cart.total' },
    { file: 'app.js', function: null },
    { file: 'cart.js', function: 'total' },
  ];

  const event = await eventOf(files, { 'cart.js': 'fixed\n' }, { types: [], message: '', frames });

  expect(event?.exceptions[0]?.frames.map((one) => one.function)).toEqual([null, 'Cart.total']);
});

const CART = { 'cart.py': 'def total(item):\n    return item.price\n' };
const frames = [{ file: 'cart.py', function: 'total' }];

it("takes the new test's names and files out of the message", async () => {
  const test = { 'tests/test_free.py': 'class FreeItem: pass  # has no attribute\n' };
  const message = "'FreeItem' has no attribute 'price' in tests/test_free.py";

  const event = await eventOf(CART, test, { types: ['AttributeError'], message, frames });

  expect(event?.title).toBe("AttributeError: '[text]' has no attribute 'price' in [text]");
});

it('makes no event of a complaint about something that the commit adds', async () => {
  const added = { 'cart.py': 'RULES = {"isbn": None}\n' };
  const thrown = { types: ['KeyError'], message: "'isbn'", frames };

  expect(await eventOf(CART, added, thrown)).toBeNull();
});
