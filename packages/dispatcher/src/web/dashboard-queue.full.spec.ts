import { sampleBug } from '@bugbot/testkit';
import {
  badgeOf,
  expectUsable,
  forgetFailedRequests,
  linksIn,
  region,
  rowsOf,
  useBrowser,
} from '../../testing/browser.js';
import {
  endedRun,
  openDashboard,
  runNow,
  server,
  startWorld,
  useServedWorld,
  world,
} from '../../testing/served-world.js';

useBrowser();
useServedWorld();

const bug = sampleBug(1);
const reading = { options: { agent: 'openai-compatible', model: 'local' } };
const jobs = { fix: {}, 'follow-up': {}, review: reading, scan: reading };
const waiting = (name: string) => rowsOf('Queue').filter({ hasText: name });

/** A world with a pull request to review, whose scripted model takes `step`. */
async function startWithPull(step: object): Promise<void> {
  await startWorld([bug]);
  world.host.allowReadingChecks();
  world.host.allowWritingChecks();
  world.host.pushCommit('tidy', 'Tidy', bug.fix);
  world.host.openPull({ branch: 'tidy', author: 'acme', association: 'OWNER' });
  for (const marker of ['', bug.marker]) world.model.script(marker, [step]);
}

async function holdAWorker(): Promise<void> {
  await runNow('scan');
  await server.until(() => world.model.calls.length > 0);
}

test('runs say that they wait for a worker, or for the same job', async () => {
  await startWithPull({ hang: true });
  await openDashboard({ repository: { jobs, 'daily-budget': 100 } });
  await holdAWorker();

  await runNow('review', '1');
  expect(await waiting('shop review').innerText()).toMatch(/#1[^]*free worker/);
  await runNow('scan');
  expect(await waiting('shop scan').innerText()).toMatch(/Waits for .*scan/);
  await expectUsable('waiting');
});

test('a run says that it waits for the budget that another holds', async () => {
  await startWithPull({ hang: true });
  await openDashboard({ repository: { jobs, 'daily-budget': 30 }, config: { workers: 2 } });
  await holdAWorker();

  await runNow('fix', 'SHOP-1');

  // The reason is known once the free worker has looked at the run.
  const row = waiting('shop fix').filter({ hasText: 'budget' });
  expect(await row.innerText()).toMatch(/SHOP-1[^]*Waits for the other runs of shop/);
});

test('a run says that there is no worker, and a wrong name is refused in words', async () => {
  await startWithPull({ hang: true });
  await openDashboard({ repository: { jobs }, config: { workers: 0 } });

  await runNow('fix');
  expect(await waiting('shop fix').innerText()).toMatch(/no (worker|machine)/i);

  await runNow('review', 'the last one');
  await region('Queue')
    .getByRole('status')
    .getByText(/number/)
    .waitFor();
  expect(await rowsOf('Queue').count()).toBe(1);
  await expectUsable('refused');
  forgetFailedRequests();
});

test('Run now reviews a pull request by its URL, and its row links to it', async () => {
  await startWithPull({ reply: { summary: 'Fine.', changeMap: [], findings: [] } });
  await openDashboard({ repository: { jobs } });
  const { url } = world.host.pull(1);

  await runNow('review', url);

  const row = await endedRun();
  expect(await badgeOf(row)).toEqual({ text: 'done', isGreen: true });
  expect(await linksIn(row)).toMatchObject({ '#1': url });
  expect(world.host.conclusions).toEqual(['success']);

  await runNow('follow-up');
  expect(await (await endedRun(2)).innerText()).toMatch(/^nothing to do\s+shop follow-up/);
});
