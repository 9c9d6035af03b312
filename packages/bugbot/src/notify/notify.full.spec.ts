import { ChatStandIn, temporaryFolder, World } from '@bugbot/testkit';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { notify } from './notify.js';

const broken = (message, more = {}) => ({
  setUp: { job: 'fix', error: { kind: 'access', message }, hadWork: false, ...more },
});
const works = (hadWork) => ({ setUp: { job: 'fix', error: null, hadWork } });
let world, chat, repo, warnings;

describe.each(['GitHub', 'GitLab'] as const)('on %s', (hostName) => {
  beforeEach(() => start(hostName));

  test('of runs that end together, one tells', async () => {
    await Promise.all([1, 2, 3].map(() => tell(opened(1))));

    expect(chat.messages).toHaveLength(1);
    expect(warnings).toEqual([]);
    expect(world.host.remote.branches()).toEqual(['main']);
  });

  test('with a refused token, the disk remembers, until the set-up has worked', async () => {
    const kept = { CI: undefined, HOME: temporaryFolder() };
    const expired = { ...kept, [world.host.tokenVariable]: 'expired-token' };

    for (const env of [expired, expired]) await tell(broken('The host refused the token.'), env);
    expect(chat.messages).toHaveLength(1);
    await tell(works(false), kept);
    await tell(broken('The host refused the token.'), expired);

    expect(chat.messages).toHaveLength(2);
    expect(warnings).toEqual([]);
  });
});

describe('a broken set-up', () => {
  beforeEach(() => start('GitHub'));

  test('is told once for each cause, whichever job meets it', async () => {
    await tell(broken('The config (at 1a2b3c4) is wrong. Mend it.'));
    await tell(broken('The config (at 5d6e7f8) is wrong. Mend it in /tmp/b.'));
    await tell(broken('The config (at 5d6e7f8) is wrong.  ', { job: 'scan' }));
    expect(chat.messages).toHaveLength(1);

    await tell(broken('Sentry refused the token.'));
    expect(chat.messages).toHaveLength(2);
  });

  test('is told once by jobs that meet it together, and again once all have worked', async () => {
    const jobs = ['fix', 'scan'];
    const together = (error) =>
      Promise.all(jobs.map((job) => tell(broken('Refused.', { job, ...error }))));

    await together({});
    expect(chat.messages).toHaveLength(1);

    for (const news of [works(false), broken('Refused.')]) await tell(news);
    expect(chat.messages).toHaveLength(1);

    await together({ error: null });
    for (const news of [works(false), broken('Refused.')]) await tell(news);
    expect(chat.messages).toHaveLength(2);
  });

  test('is not lost where a second job meets it while its message fails', async () => {
    chat.intercept(async () => {
      if (chat.requests.length > 1) return undefined;
      await tell(broken('Refused.', { job: 'scan' }));
      return { status: 503 };
    });

    await tell(broken('Refused.'));
    await tell(broken('Refused.'));

    expect(chat.messages).toHaveLength(1);
  });

  test("keeps to the good options of an operator's file that has a bad one", async () => {
    const stateDir = temporaryFolder();
    const withFile = (line) => ({
      BUGBOT_NOTIFY_URL: undefined,
      GITHUB_TOKEN: 'expired-token',
      XDG_CONFIG_HOME: temporaryFolder({
        'bugbot/config.yml': `notify-url: ${chat.hookUrl}\nstate-dir: ${stateDir}\nmax-issues: many\n${line}`,
      }),
    });

    await tell(broken('Wrong.'), withFile('dry-run: true'));
    expect(chat.requests).toEqual([]);

    for (const stage of ['bogus', undefined]) await tell(broken('Wrong.'), withFile(''), { stage });
    expect(chat.messages).toHaveLength(1);
    expect(warnings).toEqual([]);
  });

  test('is not mended by a run with nothing to do, if it takes work to meet it', async () => {
    const badKey = broken('The model refused the key.', { hadWork: true });

    for (const news of [badKey, works(false), badKey]) await tell(news);
    expect(chat.messages).toHaveLength(1);

    for (const news of [works(true), badKey]) await tell(news);
    expect(chat.messages).toHaveLength(2);
  });

  test('of the last stage is not mended by the first', async () => {
    await tell(broken('It may not push.'), {}, { stage: ['publish'] });
    await tell(works(true), {}, { stage: ['plan'] });
    await tell(broken('It may not push.'), {}, { stage: ['publish'] });

    expect(chat.messages).toHaveLength(1);
  });

  test('is told though an option and another secret are malformed', async () => {
    const run = () => tell(broken('Wrong.'), { SENTRY_AUTH_TOKEN: 'a b' }, { maxIssues: 'many' });

    await run();
    await run();

    expect(chat.messages).toHaveLength(1);
    expect(warnings).toEqual([]);
  });

  test('is told once where the folder is no repository', async () => {
    repo = temporaryFolder();
    const env = { CI: undefined, HOME: temporaryFolder(), GITHUB_REPOSITORY: undefined };

    await tell(broken('No repository.'), env);
    await tell(broken('No repository.'), env);

    expect(chat.messages).toHaveLength(1);
  });

  test('is a warning in CI, where nothing can record it', async () => {
    await tell(broken('Refused.'), { GITHUB_TOKEN: 'expired-token' });

    expect(chat.requests).toEqual([]);
    expect(warnings).toEqual([expect.stringContaining('each run would repeat it')]);
  });

  test("is neither an outage, a person's slip, nor a dry run's", async () => {
    await tell(broken('', { error: { kind: 'provider', message: 'Sentry is down.' } }));
    await tell(broken('', { error: { kind: 'setup', message: 'No SHOP-9.' }, isAskedFor: true }));
    await tell(broken('Refused.'), {}, { dryRun: true, maxIssues: 'many' });

    expect(chat.requests).toEqual([]);
    expect(world.host.writes).toEqual([]);
  });
});

describe('a message', () => {
  beforeEach(() => start('GitHub'));

  test('links only to the host and to Sentry', async () => {
    const issue = { shortId: 'SHOP-1', url: 'https://evil.example/1', title: '', isFix: false };
    await tell({ pullRequests: [{ number: 1, url: 'https://evil.example/', issues: [issue] }] });

    expect(chat.messages).toEqual(['bugbot opened #1 in `acme/shop`.\nDefers SHOP-1']);
  });

  test.each([
    [404, 'channel_not_found', 'answered 404 (channel_not_found)', 1],
    [503, 'No /services/T0001/B0001/stand-in-hook-secret', 'answered 503.', 1],
    [301, '', 'answered 301.', 1],
    [504, '', 'may have arrived', 0],
  ])('that gets %d is a warning, and is sent again only if it surely failed', async (...row) => {
    const [status, body, warning, sentLater] = row;
    const answer = { status, body, headers: { location: chat.hookUrl } };
    chat.intercept(() => (chat.requests.length === 1 ? answer : undefined));

    for (let run = 0; run < 3; run++) await tell(opened(1));

    expect(warnings).toEqual([expect.stringContaining(warning)]);
    expect(warnings.join()).not.toContain('hook-secret');
    expect(chat.messages).toHaveLength(sentLater);
  });

  test('is left for the next run while the host is down for pushes', async () => {
    let isDown = true;
    world.host.intercept(({ url }) => (isDown && isPush(url) ? { status: 503 } : undefined));

    await tell(opened(1), { CI: undefined });
    isDown = false;
    await tell(opened(1), { CI: undefined });

    expect(chat.messages).toHaveLength(1);
  });

  test('that fails and stays on the record is not promised to the next run', async () => {
    chat.intercept(() => ({ status: 503 }));
    world.host.intercept(({ url }) =>
      chat.requests.length > 0 && isPush(url) ? { status: 403 } : undefined,
    );

    await tell(opened(1));

    expect(warnings).toEqual([expect.stringMatching(/answered 503.*no run tries again/)]);
  });

  test('waits out a rate limit', async () => {
    const limited = { status: 429, headers: { 'retry-after': '0' } };
    chat.intercept(() => (chat.requests.length === 1 ? limited : undefined));

    await tell(opened(1));

    expect(chat.messages).toHaveLength(1);
    expect(warnings).toEqual([]);
  });

  test('to a server that is down is left for the next run', async () => {
    const down = await new ChatStandIn().start();
    down.close();

    await tell(opened(1), { BUGBOT_NOTIFY_URL: down.hookUrl });
    await tell(opened(1));

    expect(warnings).toEqual([expect.stringContaining('cannot be reached (ECONNREFUSED)')]);
    expect(chat.messages).toHaveLength(1);
  });

  test('is not sent to a malformed URL, which the warning does not show', async () => {
    await tell(opened(1), { BUGBOT_NOTIFY_URL: chat.hookUrl.replace('//', '//me:pw@') });
    await tell(opened(1), { BUGBOT_NOTIFY_URL: `${chat.hookUrl} more` });

    expect(chat.requests).toEqual([]);
    expect(warnings).toHaveLength(2);
    expect(warnings.join()).not.toContain('hook-secret');
  });
});

async function start(hostName) {
  [world, chat] = await Promise.all([World.start([], {}, hostName), new ChatStandIn().start()]);
  repo = world.host.clone({ shallow: true }).dir;
  warnings = [];
}

afterEach(() => {
  chat.close();
  world.close();
});

function isPush(url) {
  return url.href.endsWith('git-receive-pack');
}

function opened(number) {
  return { pullRequests: [{ number, url: `${world.host.webUrl}/pull/${number}`, issues: [] }] };
}

/** As in CI, with a disk of its own. */
function tell(news, variables = {}, options = {}) {
  const own = { CI: 'true', HOME: temporaryFolder(), BUGBOT_NOTIFY_URL: chat.hookUrl };
  const env = { ...world.env, ...own, ...variables };
  const onProgress = ({ message }) => warnings.push(message);
  return notify({ repo, env, options, onProgress }, () => news);
}
