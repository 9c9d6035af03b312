import type { CrashEvent, Issue } from '@bugbot/core';
import { BugbotError, OutFolder } from '@bugbot/core';
import { bubblewrap } from '@bugbot/sandbox';
import { prepareEnvironment, type TestEnvironment } from '@bugbot/test-environment';
import {
  nodeTest,
  SAMPLE_PROJECT,
  sampleBug,
  SampleRepository,
  temporaryFolder,
} from '@bugbot/testkit';
import { Repository } from '@bugbot/workspace';
import { describedEvent } from '../../issues/finding-source.js';
import type { IssueSource, ResolvedIssue } from '../../issues/issue-source.js';
import { findCases } from './find-cases.js';

interface Request {
  commits?: string[];
  limit?: number;
  source?: IssueSource;
  memory?: string;
  fresh?: boolean;
}

async function search(project: SampleRepository, request: Request = {}) {
  const { dir } = project;
  const [scratch, env] = [temporaryFolder(), { PATH: process.env.PATH }];
  const repository = await Repository.open({ dir, scratch, env });
  const warnings: string[] = [];
  const lines: string[] = [];
  const context: Parameters<typeof findCases>[0] = {
    ...{ repository, secrets: [], signal: new AbortController().signal },
    out: await OutFolder.open(temporaryFolder(), []),
    settings: { testTimeoutMs: 60_000 },
    onProgress(event) {
      if ('message' in event) (event.type === 'warning' ? warnings : lines).push(event.message);
    },
  };
  const opened = new Map<string, TestEnvironment>();
  const released: string[] = [];
  try {
    const found = await findCases(context, {
      ...{
        commits: [],
        limit: 5,
        source: null,
        fresh: false,
        memory: temporaryFolder(),
        ...request,
      },
      head: await repository.head(),
      parents: {
        async open({ commit, parent }) {
          const environment = await prepareEnvironment({
            ...{ ...context, scratch, env, commands: {}, setupEnv: [], timeoutMs: 60_000 },
            ...{ base: parent, focus: [], onOutput: () => Promise.resolve() },
            sandbox: await bubblewrap({ scratch, env, workdir: dir }),
          });
          opened.set(commit, environment);
          return { environment, problem: environment.problem };
        },
        release: ({ commit }) => Promise.resolve(void released.push(commit)),
      },
    });
    return { ...found, warnings, lines, tried: [...opened.keys()], released };
  } finally {
    for (const environment of opened.values()) await environment.close();
  }
}

const [first, second, third] = [sampleBug(1), sampleBug(2), sampleBug(3)];
const shop = () =>
  SampleRepository.create({ ...SAMPLE_PROJECT, ...first.files, ...second.files, ...third.files });

describe('without a tracker', () => {
  it('makes an event of what a new test throws, says why others gave none, and remembers both', async () => {
    const project = shop();
    const parent = project.git('rev-parse', 'HEAD');
    const commit = project.commit('Fix a crash on a bare shelf', first.fix);
    const rounding = project.commit('Fix rounding', {
      'src/money.js': 'export const cents = (amount) => Math.floor(amount * 100);\n',
      'test/floor.test.js': nodeTest('src/money.js', 'cents', 'cents(0.019)', 1),
    });
    project.commit('feat: count from zero', second.fix);
    const memory = temporaryFolder();

    const found = await search(project, { memory });

    expect(found.tried).toEqual([commit, rounding]);
    expect(found.released).toEqual([rounding]);
    expect(found.cases).toMatchObject([
      { commit, parent, origin: 'history', testFiles: [first.testFile] },
    ]);
    const [{ event, issue } = {}] = found.cases;
    expect(event?.exceptions).toMatchObject([
      {
        type: 'TypeError',
        value: 'Reduce of empty array with no initial value',
        frames: [{ filename: first.file, function: first.marker, line: 2 }],
      },
    ]);
    const told = JSON.stringify([event, issue]).toLowerCase();
    for (const future of ['test', 'right result', 'bare shelf', commit.slice(0, 7)]) {
      expect(told).not.toContain(future);
    }
    expect(found.passedOver).toEqual([
      {
        commit: rounding,
        subject: 'Fix rounding',
        reason: 'Its tests fail on the parent, but not by a throw in product code.',
      },
    ]);

    expect(found.lines.filter((line) => !line.startsWith('Looking'))).toEqual([
      `Found crash 1: ${commit.slice(0, 7)} Fix a crash on a bare shelf`,
      `Passed over ${rounding.slice(0, 7)}: ${found.passedOver[0]?.reason}`,
    ]);

    const again = await search(project, { memory });
    expect(again.tried).toEqual([]);
    expect([again.cases, again.passedOver]).toEqual([found.cases, found.passedOver]);

    const one = await search(project, { memory, limit: 1, fresh: true });
    expect(one.tried).toEqual([commit]);
    expect(one.notes.at(-1)).toMatch(/^Not tried: the 1 least likely, as there are enough crashes/);
  });

  it('takes named commits in any spelling, and says why one cannot be a case', async () => {
    const project = shop();
    const untested = project.commit('Fix it', { [first.file]: first.fix[first.file] ?? '' });
    project.commit('Explain', { 'README.md': 'A shop.\n' });

    const { passedOver } = await search(project, {
      commits: ['HEAD~1', untested.slice(0, 8), 'main'],
    });

    expect(passedOver.map(({ reason }) => reason)).toEqual([
      'It adds or changes no test.',
      'It changes no product code.',
    ]);
  });

  it.each([
    ['nothing-like-it', /names no single commit/],
    ['--all', /names no single commit/],
    ['HEAD..HEAD', /names no single commit/],
    ['^HEAD', /names no single commit/],
    ['HEAD', /is the first commit/],
  ])('refuses the name %s', async (name, message) => {
    await expect(search(shop(), { commits: [name] })).rejects.toThrow(message);
  });

  it('says that a shallow clone hides its past', async () => {
    const project = shop();
    project.commit('Fix a crash', first.fix);
    const clone = new SampleRepository(temporaryFolder());
    clone.git('clone', '--quiet', '--depth=1', `file://${project.dir}`, '.');

    expect((await search(clone)).notes.at(-1)).toMatch(/git fetch --unshallow/);
    await expect(search(clone, { commits: ['HEAD'] })).rejects.toThrow(/git fetch --unshallow/);
  });
});

describe('with a tracker', () => {
  const issueOf = (shortId: string): Issue => ({
    ...{ shortId, id: shortId.slice(5), project: 'shop', title: 'A later title', url: null },
    ...{ events: 90, users: 9, firstSeen: null, lastSeen: '2099-01-01T00:00:00Z' },
  });
  const earlier: CrashEvent = {
    ...describedEvent({ title: 'Empty shelf', message: null, level: null, places: [] }),
    timestamp: '2020-01-01T00:00:00Z',
  };
  const tracker = (resolved: ResolvedIssue[]): IssueSource => ({
    issues: () => [],
    event: () => Promise.reject(new Error('The latest event may come from the fixed code.')),
    eventBefore: () => Promise.resolve(earlier),
    find: (shortId) => Promise.resolve(shortId.startsWith('SHOP-') ? issueOf(shortId) : null),
    async *resolvedIssues() {
      yield* await Promise.resolve(resolved);
    },
  });

  it.each([
    'Merge pull request #7 from a/topic',
    "Merge branch 'topic' into 'main'\n\nTwo (#3)\n\nSee merge request acme/web/shop!7",
  ])(
    'takes fixes by commit, by pull request and by message, as they stood before the fix: %j',
    async (message) => {
      const project = shop();
      const direct = project.commit('One', first.fix);
      project.git('switch', '--quiet', '--create', 'topic');
      project.commit('Two', second.fix);
      project.git('switch', '--quiet', 'main');
      project.git('merge', '--quiet', '--no-ff', '-m', message, 'topic');
      const merge = project.git('rev-parse', 'HEAD');
      const worded = project.commit('Three\n\nFixes SHOP-3', third.fix);
      const source = tracker([
        { issue: issueOf('SHOP-1'), commits: [direct.slice(0, 10)], pullRequests: [] },
        { issue: issueOf('SHOP-2'), commits: ['f'.repeat(40)], pullRequests: [7] },
      ]);

      const { cases, tried } = await search(project, { source, limit: 3 });

      expect(tried).toEqual([]);
      expect(cases.map(({ commit, origin, issue }) => [commit, origin, issue.shortId])).toEqual([
        [direct, 'sentry', 'SHOP-1'],
        [merge, 'sentry', 'SHOP-2'],
        [worded, 'message', 'SHOP-3'],
      ]);
      expect(cases[1]).toMatchObject({
        parent: direct,
        testFiles: [second.testFile],
        issue: { title: 'Empty shelf', events: null, lastSeen: earlier.timestamp },
      });
      const named = await search(project, { source, commits: [direct, merge, worded] });
      expect(named.cases.map(({ issue }) => issue.shortId)).toEqual(['SHOP-1', 'SHOP-2', 'SHOP-3']);
    },
  );

  it("passes over a fix that was reverted, is bugbot's own, or is elsewhere", async () => {
    const project = shop();
    const undone = project.commit('Fix a crash\n\nFixes SHOP-1', first.fix);
    project.git('revert', '--no-edit', undone);
    project.commit('Fix a crash\n\nFixes SHOP-2.\n\nBugbot-Issue: SHOP-2', second.fix);
    const source = tracker([{ issue: issueOf('SHOP-9'), commits: [], pullRequests: [4] }]);

    const { cases, passedOver, tried } = await search(project, { source });

    expect([cases, tried]).toEqual([[], []]);
    expect(passedOver.map(({ reason }) => reason)).toEqual([
      'bugbot wrote it.',
      'It was reverted.',
      expect.stringMatching(/^Its fix is not among/),
    ]);
  });

  it('goes on to git history when the tracker fails', async () => {
    const project = shop();
    project.commit('Guard\n\nFixes SHOP-1', { [first.file]: first.fix[first.file] ?? '' });
    const find = () => Promise.reject(new BugbotError('provider', 'Sentry is down.'));

    const { warnings, notes } = await search(project, { source: { ...tracker([]), find } });

    expect(warnings).toEqual(['Past issues cannot be read: Sentry is down.']);
    expect(notes.at(-1)).toMatch(/^Commits read: 2\./);
  });
});
