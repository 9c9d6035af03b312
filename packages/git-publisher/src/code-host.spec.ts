import { GitHubStandIn, GitLabStandIn } from '@bugbot/testkit';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import type { CodeHost } from './code-host.js';
import { findHostedRepository, HOSTS } from './hosts.js';

/** Each host's stand-in, by the host's name. */
const STAND_INS = { GitHub: GitHubStandIn, GitLab: GitLabStandIn };

/** What each host's webhook sends for a push to main, and for a new pull request 4. */
const PAYLOADS = {
  GitHub: [
    { ref: 'refs/heads/main', after: 'abc' },
    { action: 'opened', pull_request: { number: 4 } },
  ].map((event) => ({ ...event, repository: { full_name: 'acme/shop', default_branch: 'main' } })),
  GitLab: [
    { object_kind: 'push', ref: 'refs/heads/main', after: 'abc' },
    {
      object_kind: 'merge_request',
      user: { username: 'ann' },
      object_attributes: {
        action: 'open',
        state: 'opened',
        iid: 4,
        source_branch: 'topic',
        source_project_id: 42,
        target_project_id: 42,
      },
    },
  ].map((event) => ({
    ...event,
    project: { path_with_namespace: 'acme/shop', default_branch: 'main' },
  })),
};

const MARKER = '<!-- summary -->';
const pull = { branch: 'fix/a', base: 'main', title: 'Fix', body: 'Text', draft: false };
const lines = (first: string, last: string) => `${first}\n${'same\n'.repeat(28)}${last}\n`;
const at = (line: number, startLine: number | null = null) => {
  return { path: 'a.txt', line, startLine, body: `On ${line}` };
};

const midnight = (day: string) => expect.stringMatching(`^${day}T00:00:00(\\.000)?Z$`);

const COMMANDS = '/merge\n\nSee !12.';

describe.each(HOSTS.map((kind) => [kind.hostName, kind] as const))(
  '%s, unconnected',
  (name, kind) => {
    test('its webhook tells a push from a pull request, and ignores the rest', () => {
      const events = [...PAYLOADS[name], {}, 'text'].map((payload) =>
        kind.webhook.eventsIn(payload),
      );

      expect(events).toMatchObject([
        [
          {
            type: 'push',
            path: 'acme/shop',
            ref: 'refs/heads/main',
            defaultRef: 'refs/heads/main',
          },
        ],
        [{ type: 'pull-request', path: 'acme/shop', pull: { number: 4 } }],
        [],
        [],
      ]);
    });

    test("a webhook's signature depends on the secret", () => {
      const delivery = { header: () => '', body: Buffer.from('{}') };
      const sign = (secret: string) => kind.webhook.proofOf(delivery, secret).expected;

      expect(sign('one')).not.toBe(sign('two'));
    });

    test.each(['fix', 'review', 'scan'])('its CI file for %s is YAML with every input', (job) => {
      const inputs = { model: 'a: #b', key: { secret: 'THE_KEY' }, org: { variable: 'THE_ORG' } };
      const written = JSON.stringify(parse(kind.ci.fileFor(job).text({ inputs })));

      for (const text of ['a: #b', 'THE_KEY', 'THE_ORG']) expect(written).toContain(text);
    });

    test('the steps left after init name each secret and variable', () => {
      const needs = {
        secrets: ['THE_KEY'],
        variables: ['THE_ORG'],
        opensPullRequests: false,
        jobs: ['scan'],
        hadEntry: true,
      };

      expect(kind.ci.stepsLeft(needs).join(' ')).toMatch(/THE_KEY.*THE_ORG/);
    });
  },
);

describe.each(HOSTS.map((kind) => [kind.hostName, kind] as const))('%s', (name, kind) => {
  let server: GitHubStandIn | GitLabStandIn;
  let host: CodeHost;
  beforeEach(async () => {
    server = await new STAND_INS[name]({ 'a.txt': lines('a', 'b') }).start();
    host = connect();
  });
  afterEach(() => {
    server.close();
    expect(server.faults).toEqual([]);
  });

  const locate = () => kind.locate(server.environment(), server.cloneUrl);

  function connect({ token = server.token } = {}) {
    const found = findHostedRepository(server.environment(), server.cloneUrl);
    if (found?.kind !== kind) throw new Error(`The stand-in names no repository on ${name}.`);
    return found.connect(token, {});
  }

  test('is found from its variables, and a repository that is only local is not', () => {
    const found = findHostedRepository(server.environment(), server.cloneUrl);

    expect(found).toMatchObject({ path: server.fullName, cloneUrl: server.cloneUrl });
    expect(host.remote()).toEqual({ url: server.cloneUrl, token: server.token });
    expect(kind.locate({}, '/srv/shop.git')).toBeNull();
  });

  test('a job without credentials has no token, and its reader does the writing', async () => {
    const job = { env: {}, credentials: {}, options: {}, secrets: [] };

    await expect(locate()?.token(job, 'read')).resolves.toBeUndefined();
    expect(await host.asWriter(job, 'fix')).toBe(host);
  });

  test('it reads with the first credential that it declares', async () => {
    const credentials = { [kind.credentials[0].name]: server.token };
    const job = { env: {}, credentials, options: {}, secrets: [] };

    expect(await locate()?.token(job, 'read')).toBe(server.token);
  });

  test("a review starts from what the webhook keeps of a pull request's payload", () => {
    const [heard] = kind.webhook.eventsIn(PAYLOADS[name][1]);

    expect(heard?.type === 'pull-request' && host.reviewTrigger(heard.pull.event)).toMatchObject({
      number: 4,
    });
  });

  test('inert text keeps markers and code, and a second pass changes nothing', () => {
    const kept = `${MARKER}\n\n\`\`\`\n${COMMANDS}\n\`\`\`\n`;

    expect(host.inertText(kept)).toBe(kept);
    expect(host.inertText(host.inertText(COMMANDS))).toBe(host.inertText(COMMANDS));
  });

  describe('pull requests', () => {
    beforeEach(() => {
      server.pushCommit(pull.branch, 'Fix');
    });

    test("the default branch is the repository's own, and a token may end in a new line", async () => {
      server.remote.git('symbolic-ref', 'HEAD', 'refs/heads/fix/a');

      expect(await connect({ token: `${server.token}\r\n` }).defaultBranch()).toBe('fix/a');
    });

    test('a closed pull request is left as it is', async () => {
      server.closePull(server.openPull({ branch: pull.branch }).number);

      await connect().ensurePullRequest(pull);

      expect(server.pulls.map(({ state }) => state)).toEqual(['closed', 'open']);
    });

    test('a branch has one pull request with the last text, found again by its URL', async () => {
      const first = await host.ensurePullRequest(pull);

      expect(await connect().ensurePullRequest({ ...pull, body: 'New' })).toEqual(first);
      expect(server.pulls).toMatchObject([{ ...pull, body: 'New' }]);
      expect(host.pullNumberIn(first.url)).toBe(first.number);
      expect(host.pullNumberIn(first.url.replace('shop', 'other'))).toBeNull();
    });

    test('the longest body is taken, and a longer one refused', async () => {
      const body = 'x'.repeat(host.maxBodyLength);
      await host.ensurePullRequest({ ...pull, body });

      const longer = host.ensurePullRequest({ ...pull, body: `${body}x` });
      await expect(longer).rejects.toMatchObject({
        kind: 'setup',
        message: expect.stringContaining('Shorten'),
      });
      expect(server.pulls).toMatchObject([{ body }]);
    });

    test('a withdrawn one is closed, and its branch deleted', async () => {
      const { number } = await host.ensurePullRequest(pull);
      const { headCommit: commit } = await host.pull(number);

      await host.withdrawPullRequest({ number, branch: pull.branch, commit, body: 'Withdrawn' });

      expect(await host.pull(number)).toMatchObject({ state: 'closed', body: 'Withdrawn' });
      expect(await host.history.branches('fix/')).toEqual([]);
    });
  });

  describe('history', () => {
    async function pulls() {
      const found = [];
      const query = { branchPrefix: 'fix/', closedSince: new Date(0) };
      for await (const one of host.history.pullRequests(query)) found.push(one);
      return found;
    }

    test('open pull requests come first, then closed ones by their last update', async () => {
      const [headCommit] = ['fix/a', 'fix/b', 'fix/c', 'other'].map((branch) => {
        const commit = server.pushCommit(branch, branch);
        server.openPull({ branch });
        return commit;
      });
      const mergeCommit = server.mergePull(1, new Date('2026-01-02'));
      server.closePull(2, new Date('2026-01-01'));

      expect(await pulls()).toMatchObject([
        { number: 3, state: 'open', body: '', closedAt: null, mergeCommit: null },
        { number: 1, state: 'merged', closedAt: midnight('2026-01-02'), mergeCommit, headCommit },
        { number: 2, state: 'declined', closedAt: midnight('2026-01-01'), mergeCommit: null },
      ]);
      expect(await host.history.hasPullRequest('fix/a')).toBe(true);
      expect((await host.history.branches('fix/')).map(({ name }) => name)).toEqual([
        'fix/b',
        'fix/c',
      ]);
    });

    test('the commits of a branch come oldest first, across pages', async () => {
      const expected = [];
      for (let number = 0, id = 'main'; number < 101; number++) {
        const message = `Fix ${number}\n\nBugbot-Issue: SHOP-${number}`;
        id = server.remote.git('commit-tree', '-p', id, '-m', message, 'main^{tree}');
        expected.push({ id, message, date: expect.stringMatching(/^\d{4}-/) });
      }

      expect(await host.history.commitsAhead('main', expected.at(-1)?.id ?? '')).toEqual(expected);
      expect(await host.history.commitsAhead('main', 'main')).toEqual([]);
      expect(await host.history.commitsAhead('a'.repeat(40), 'main')).toEqual([]);
    }, 30_000);

    test('a file is read as text, unless it is absent, a folder or over 1 MB', async () => {
      const files = {
        'notes/é #1.md': '\uFEFFCafé\r\n',
        empty: '',
        big: 'x'.repeat(1024 * 1024 + 1),
      };
      const commit = server.pushCommit('fix/a', 'Files', files);

      const paths = [...Object.keys(files), 'notes', 'absent'];
      const texts = await Promise.all(paths.map((path) => host.history.readFile(commit, path)));

      expect(texts).toEqual(['Café\r\n', '', null, null, null]);
    });
  });

  describe('reviews and checks', () => {
    let commit: string;
    beforeEach(() => {
      commit = server.pushCommit('topic', 'Change', { 'a.txt': lines('A', 'B') });
      server.openPull({ branch: 'topic' });
    });

    const texts = (of: 'comment' | 'review' | 'review-comment') =>
      server.remarks(1, of).map(({ text }) => text.replace(/\s+<!--.*-->$/, ''));
    /** GitLab has no review around its comments. */
    const reviewBodies = (body: string) => (name === 'GitLab' ? [] : [body]);

    test('a pull request is read with its merge base, and a wrong number is named', async () => {
      const start = server.remote.git('rev-parse', 'main');
      const baseCommit = server.pushCommit('main', 'Later');
      server.collaborators = ['writer'];
      expect(await host.pull(1)).toMatchObject({ body: '', headCommit: commit, baseCommit });
      expect(await host.history.mergeBase(baseCommit, commit)).toBe(start);
      expect(await host.history.mergeBase(baseCommit, 'f'.repeat(40))).toBeNull();
      expect([await host.openPullFor('topic'), await host.openPullFor('main')]).toEqual([1, null]);
      expect([await host.mayWrite('writer'), await host.mayWrite('reader')]).toEqual([true, false]);
      await expect(host.pull(9)).rejects.toThrow(/shop has no (pull request |merge request !)9/);
    });

    test('a body, a summary and a review are written as inert text', async () => {
      const body = COMMANDS;
      await host.ensurePullRequest({ ...pull, branch: 'topic', body });
      await host.review(1).ensureSummary(MARKER, body);
      await host.review(1).post({ commit, body, comments: [{ ...at(1), body }] });

      const inert = host.inertText(body);
      expect(server.pulls).toMatchObject([{ body: inert }]);
      expect(texts('comment')).toEqual([expect.stringContaining(inert)]);
      expect([texts('review'), texts('review-comment')]).toEqual([reviewBodies(inert), [inert]]);
    });

    test('anchors outside the diff or across hunks do not cost the others', async () => {
      const comments = [at(1, 1), at(15), at(29, 2), at(30)];
      expect(await host.review(1).post({ commit, body: 'Review', comments })).toEqual([1, 2]);
      expect([texts('review'), texts('review-comment')]).toEqual([
        reviewBodies('Review'),
        ['On 1', 'On 30'],
      ]);
    });

    test('our threads are listed, edited and resolved, on any page', async () => {
      const inline = { path: 'a.txt', line: 1, text: 'Text' };
      const other = server.sayInline(1, inline, 'other');
      const { kind, path, line, text, position } = other;
      for (let count = 0; count < 100; count++)
        server.comment(1, { kind, path, line, text, position, author: 'other' });
      await host.review(1).post({ commit, body: '', comments: [at(1)] });
      const own = server.remarks(1, 'review-comment').at(-1) ?? other;
      const { id } = own;
      server.sayInThread(1, own, 'Text', server.login);
      server.resolveThread(other.id);
      const review = host.review(1);
      await review.editComment(id, 'Fixed');
      await review.resolveThreads([id]);
      expect(await review.ownComments()).toEqual([
        {
          id,
          body: 'Fixed',
          path: 'a.txt',
          line: 1,
          startLine: null,
          commit,
          hasReplies: true,
        },
      ]);
      expect(await review.resolvedComments()).toEqual(new Set([other.id, id]));
    });

    test("there is one summary, and a stranger's marker counts for nothing", async () => {
      server.comment(1, { author: 'stranger', text: `${MARKER} forged` });
      expect(await host.review(1).summary(MARKER)).toBeNull();

      for (const text of ['one', 'two']) await host.review(1).ensureSummary(MARKER, text);

      expect(texts('comment')).toEqual([`${MARKER} forged`, `${MARKER}\ntwo`]);
    });

    test('a payload that is no event asks for no review', () => {
      expect(host.reviewTrigger('text')).toEqual(expect.any(String));
    });

    test('a check is started and concluded', async () => {
      server.allowWritingChecks();
      if (server instanceof GitLabStandIn)
        server.addCheck(commit, { name: 'test', status: 'running' });
      const check = { name: 'bugbot', commit, title: 'T', summary: 'S', annotations: [] };

      for (const conclusion of [null, 'success'] as const)
        await host.ensureCheck({ ...check, conclusion });

      const results =
        server instanceof GitLabStandIn
          ? server.statuses.map(({ status }) => status)
          : server.checks.map(({ conclusion }) => conclusion);
      expect(results).toEqual(['success']);
    });
  });
});
