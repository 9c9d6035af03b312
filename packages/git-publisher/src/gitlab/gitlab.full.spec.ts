import { GitLabStandIn } from '@bugbot/testkit';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { GitLab } from './gitlab.js';

const pull = { branch: 'fix/a', base: 'main', title: 'Fix', body: 'Text', draft: false };

let server: GitLabStandIn;
let warnings: string[];
beforeEach(async () => {
  server = await new GitLabStandIn().start();
  server.remote.git('branch', pull.branch);
  warnings = [];
});
afterEach(() => {
  server.close();
  expect(server.faults).toEqual([]);
});

function connect({
  token = server.token,
  path = server.fullName,
  signal = new AbortController().signal,
} = {}) {
  const { serverUrl, apiUrl, cloneUrl } = server;
  return new GitLab({
    location: { path, serverUrl, apiUrl, cloneUrl },
    token,
    signal,
    onProgress: (event) => event.type === 'warning' && warnings.push(event.message),
  });
}

async function remembered(): Promise<number[]> {
  const numbers = [];
  const query = { branchPrefix: 'fix/', closedSince: new Date(0) };
  for await (const { number } of connect().history.pullRequests(query)) numbers.push(number);
  return numbers.sort();
}

describe('requests', () => {
  test('a redirect to another server is not followed', async () => {
    const other = await new GitLabStandIn().start();
    server.intercept(() => ({
      status: 302,
      headers: { location: `${other.apiUrl}/user` },
      body: '',
    }));

    await expect(connect().defaultBranch()).rejects.toThrow('Set GITLAB_URL');
    other.close();
    expect(other.requests).toEqual([]);
  });

  test('a moved project is written to by its id', async () => {
    server.intercept(({ method, url }) => {
      if (!url.pathname.includes('acme%2Fold')) return undefined;
      const location = url.href.replace('acme%2Fold', String(server.projectId));
      return method === 'GET'
        ? { status: 301, headers: { location }, body: '' }
        : { status: 405, body: {} };
    });

    expect(await connect({ path: 'acme/old' }).ensurePullRequest(pull)).toMatchObject({
      number: 1,
    });
  });

  test('a read outlasts a failure and a short rate limit, but not a long one', async () => {
    const limit = (seconds: string) => ({
      status: 429,
      headers: { 'retry-after': seconds },
      body: '',
    });
    const answers = [{ status: 502, body: '' }, limit('0'), undefined, limit('3600')];
    server.intercept(() => answers.shift());

    expect(await connect().defaultBranch()).toBe('main');
    await expect(connect().defaultBranch()).rejects.toThrow('rate limit is used up');
  });

  test('an abort ends the wait for a rate limit', async () => {
    const abort = new AbortController();
    server.intercept(() => {
      setTimeout(() => {
        abort.abort(new Error('Stopped'));
      }, 20);
      return { status: 429, body: '' };
    });

    await expect(connect({ signal: abort.signal }).defaultBranch()).rejects.toThrow('Stopped');
  });

  test('a refusal names its cure, and never the token', async () => {
    const failure = (token: string) => connect({ token }).ensurePullRequest(pull);

    await expect(failure('wrong')).rejects.toThrow('wrong, expired or revoked');
    await expect(failure(server.addToken({ scopes: ['read_api'] }).token)).rejects.toThrow(
      'lacks the scope `api`',
    );
    server.user(server.login).role = 'reporter';
    await expect(failure(server.token)).rejects.toThrow('the role Developer');
    server.intercept(() => ({ status: 400, body: { message: { token: [server.token] } } }));
    await expect(failure(server.token)).rejects.toMatchObject({
      message: expect.not.stringContaining(server.token),
    });
  });

  test("a sign-in page is not taken for GitLab's answer", async () => {
    server.intercept(() => ({ status: 200, body: '<html>Sign in</html>' }));

    await expect(connect().openPullFor('fix/a')).rejects.toThrow('did not answer as GitLab does');
  });
});

describe('merge requests', () => {
  test.each([true, false])(
    'one is opened where the answer is lost (carried out: %s)',
    async (isCarriedOut) => {
      server.interruptWrite({ write: 1, isCarriedOut });

      await connect().ensurePullRequest(pull);

      expect(server.pulls).toHaveLength(1);
      expect(server.writes).toHaveLength(isCarriedOut ? 1 : 2);
    },
  );

  test('a draft stays one, and a repeat writes nothing', async () => {
    await connect().ensurePullRequest({ ...pull, draft: true });
    const changed = { ...pull, title: 'x'.repeat(300), body: 'Text\r\n' };
    await connect().ensurePullRequest(changed);
    await connect().ensurePullRequest(changed);

    expect(await connect().pull(1)).toMatchObject({
      draft: true,
      title: expect.stringMatching(/^x/),
    });
    expect(server.writes).toHaveLength(2);
  });

  test("a title cannot make a draft, and a fork's branch of the same name is not ours", async () => {
    server.openPull({ branch: pull.branch, fork: true, author: 'stranger' });

    await connect().ensurePullRequest({ ...pull, title: '[Draft] draft: Fix' });

    expect(server.pulls[1]).toMatchObject({ title: 'Fix', draft: false });
  });

  test('labels and reviewers are added once, and stay off where a person took them off', async () => {
    server.collaborators = ['ann', 'bo', 'cy'];
    server.groups.set('acme/tills', ['bo']);
    const stored = server.openPull({ branch: pull.branch, labels: ['own'], reviewers: ['cy'] });
    const wanted = { labels: ['bug'], reviewers: ['@ann', 'acme/tills', 'nobody'] };

    await connect().completePullRequest(1, wanted);
    expect(stored).toMatchObject({ labels: ['own', 'bug'], reviewers: ['cy', 'ann', 'bo'] });
    expect(warnings).toEqual([expect.stringContaining('Could not ask nobody')]);

    Object.assign(stored, {
      labels: [],
      reviewers: [],
      former: { labels: ['bug'], reviewers: [] },
    });
    await connect().completePullRequest(1, wanted);
    expect(stored).toMatchObject({ labels: [], reviewers: [] });
  });

  test('a reviewer whom GitLab drops is a warning', async () => {
    server.user('outsider');
    server.openPull({ branch: pull.branch });

    await connect().completePullRequest(1, { labels: [], reviewers: ['outsider'] });

    expect(warnings).toEqual([expect.stringContaining('did not ask outsider')]);
  });

  test('a rule for signed commits is a warning', async () => {
    server.pushRule = { reject_unsigned_commits: true };
    server.user(server.login).role = 'maintainer';
    const { signing } = connect();
    const commit = { message: '', parents: [], baseTree: '', patch: [], submodules: [], tree: '' };

    expect([await signing.isRequired(['main']), await signing.createCommit(commit)]).toEqual([
      true,
      null,
    ]);
    expect(warnings).toEqual([expect.stringContaining('Reject unsigned commits')]);
  });
});

describe('history', () => {
  test.each(['member', 'removed', 'deleted'] as const)(
    'a new token remembers the merge requests of the old one, whose user is now: %s',
    async (oldUser) => {
      server.openPull({ branch: pull.branch });
      server.openPull({ branch: pull.branch, author: 'stranger' });
      for (const author of ['ghost', 'project_42_bot_abc']) {
        server.openPull({ branch: pull.branch, author, fork: true });
      }

      server.renewToken(oldUser);

      expect(await remembered()).toEqual([1]);
    },
  );

  test("an earlier token's notes are ours, and those under a name like it are not", async () => {
    const names = [server.login, 'project_42_bot_abc', 'project_42_bot_def', 'ghost'];
    server.user('project_42_bot_abc').isBot = true;
    server.collaborators = ['project_42_bot_def'];
    server.renewToken();
    const { accounts } = connect();

    const answers = await Promise.all(names.map((name) => accounts.isOurs(server.user(name))));

    expect(answers).toEqual([true, false, false, false]);
  });

  test.each(['squash', 'fast-forward'] as const)(
    'a %s has the commit that reached the base',
    async (method) => {
      server.pushCommit(pull.branch, 'Fix', { 'a.txt': 'a' });
      server.openPull({ branch: pull.branch });
      const mergeCommit = server.mergePull(1, new Date(), method);

      const listed = connect().history.pullRequests({
        branchPrefix: 'fix/',
        closedSince: new Date(0),
      });

      expect((await listed[Symbol.asyncIterator]().next()).value).toMatchObject({
        state: 'merged',
        mergeCommit,
      });
    },
  );

  test('the listing ends at the first page that is older than asked for', async () => {
    server.seedClosedPulls(250, () => ({ branch: 'fix/old' }));
    const found = [];

    const query = { branchPrefix: 'fix/', closedSince: new Date(Date.now() - 150 * 60_000) };
    for await (const one of connect().history.pullRequests(query)) found.push(one);

    expect(found).toHaveLength(200);
  });

  test('an unrelated commit is not contained, and an unknown one is not known', async () => {
    const [base, head] = [
      server.remote.git('rev-parse', 'main'),
      server.pushCommit('fix/a', 'Fix'),
    ];
    const unrelated = server.remote.git('commit-tree', '-m', 'Root', 'main^{tree}');
    const { history } = connect();

    const answers = [base, head, unrelated, 'a'.repeat(40)].map((one) =>
      history.contains(head, one),
    );

    expect(await Promise.all(answers)).toEqual([true, true, false, null]);
    expect(await history.contains(base, head)).toBe(false);
  });

  test("a commit of bugbot's with another committer is amended", async () => {
    const host = connect();
    const { name, email } = host.commitAuthor;
    const clone = server.clone();
    clone.git('commit', '--allow-empty', '-m', 'Amended', `--author=${name} <${email}>`);
    clone.commit("A person's", { 'a.txt': 'a' });
    clone.git('push', '--quiet', server.remote.dir, `HEAD:${pull.branch}`);
    server.openPull({ branch: pull.branch });

    const commits = await host.history.pullCommits(1);

    expect(commits.map(({ isAmended }) => isAmended)).toEqual([true, undefined]);
  });

  test('an address leads to a member, and not to a stranger who took it as a name', async () => {
    server.collaborators = ['ann'];
    const found = [server.user('stranger'), server.user('ann')];
    server.intercept(({ url }) =>
      url.searchParams.has('search') ? { status: 200, body: found } : undefined,
    );

    expect(await connect().history.loginOf('ann@example.com')).toBe('ann');
    found.pop();
    expect(await connect().history.loginOf('ann@example.com')).toBeNull();
  });

  test('only the words of people who may write are remarks', async () => {
    server.openPull({ branch: pull.branch });
    for (const author of ['acme', 'stranger', server.login]) server.say(1, `By ${author}`, author);
    server.comment(1, { author: 'acme', text: 'closed', isSystem: true });
    server.say(1, 'Last');

    const remarks = await connect().history.maintainerRemarks(1);

    expect(remarks.map(({ text }) => text)).toEqual(['By acme', 'Last']);
  });
});
