import type { Reader } from '@bugbot/agent-adapters';
import { BugbotError, OutFolder } from '@bugbot/core';
import { Budget } from '@bugbot/sandbox';
import { SampleRepository, temporaryFolder } from '@bugbot/testkit';
import { Repository } from '@bugbot/workspace';
import { expect, test } from '@jest/globals';
import * as v from 'valibot';
import { runReviewJob, type ReviewParts } from './run-review-job.js';

const FILES = Array.from({ length: 12 }, (_, at) => `f${String(at).padStart(2, '0')}.js`);
const TEXT = Array.from({ length: 12 }, (_, at) => `step(${at}, '${'x'.repeat(40)}');\n`).join('');
const found = (findings: object[] = []) => ({ summary: '', changeMap: [], findings });
const fail = (kind: 'provider' | 'access' = 'provider'): never => {
  throw new BugbotError(kind, 'The model is down.');
};

type Answer = (name: string, message: string) => unknown;

/** Gives a function that reviews one change. By default that has twelve files, each a group of its own. */
async function change(
  files: Record<string, string> = Object.fromEntries(FILES.map((name) => [name, TEXT])),
  host: ReviewParts['host'] = null,
) {
  const sample = SampleRepository.create({ 'start.js': 'start();\n' });
  const place = { dir: sample.dir, scratch: temporaryFolder(), env: { PATH: process.env.PATH } };
  const repository = await Repository.open(place);
  const mergeBase = await repository.head();
  const head = sample.commit('Add', files);
  return async (answer: Answer) => {
    const [asked, warnings]: [string[], string[]] = [[], []];
    const reader: Reader = {
      async ask(schema, { name, prompt }) {
        asked.push(name);
        return v.parse(schema, await answer(name, prompt.message));
      },
      close: () => Promise.resolve(),
    };
    const report = await runReviewJob(
      {
        ...{ repository, secrets: [], signal: new AbortController().signal },
        out: await OutFolder.open(place.scratch, []),
        budget: new Budget({ maxCostUsd: 1, maxTokens: Infinity }),
        settings: {
          ...{ additionalInstructions: null, pathFilters: [], groupSize: 1000 },
          ...{ concurrency: 1, challenge: true, failOn: 'blocker' },
        },
        onProgress: (event) => event.type === 'warning' && warnings.push(event.message),
      },
      {
        change: { head, mergeBase, trusted: mergeBase, description: '' },
        production: () => Promise.resolve({ crashes: [], notes: [] }),
        ...{ reader, remote: null, host, isRequested: false },
      },
    );
    const failed = report.coverage.flatMap(({ path, outcome }) =>
      outcome === 'failed' ? path : [],
    );
    return { ...report, asked, warnings, failed };
  };
}

const review = async (answer: Answer) => (await change())(answer);

/** A pull request that keeps its summary, and has no other comment. */
function pullRequest(): ReviewParts['host'] {
  let summary: string | null = null;
  const nothing = () => Promise.resolve();
  const pull = {
    isHead: () => Promise.resolve(true),
    summary: () => Promise.resolve(summary),
    ensureSummary: (_: string, text: string) => Promise.resolve(void (summary = text)),
    post: () => Promise.resolve([]),
    ownComments: () => Promise.resolve([]),
    resolvedComments: () => Promise.resolve(new Set<number>()),
    ...{ keepOneSummary: nothing, editComment: nothing },
    ...{ deleteComment: nothing, resolveThreads: nothing },
  };
  return () => Promise.resolve({ pull, ensureCheck: nothing });
}

test('after 8 failures in a row the rest fail unasked', async () => {
  const { asked, failed, blocked } = await review((name) => (name === 'part-1' ? found() : fail()));

  expect(asked).toHaveLength(9);
  expect([failed, blocked]).toEqual([FILES.slice(1), true]);
});

test.each([
  ['the first files', FILES.slice(0, 8)],
  ['files after one that was read', FILES.slice(1, 9)],
])('where %s always fail, the next review reads the others', async (_, bad) => {
  const run = await change(undefined, pullRequest());
  const answer: Answer = (_, message) =>
    bad.some((path) => message.includes(`${path} (added)`)) ? fail() : found();

  expect((await run(answer)).failed).not.toEqual(bad);
  expect((await run(answer)).failed).toEqual(bad);
  expect(await run(() => found())).toMatchObject({ failed: [], error: null });
});

test('reviews get past a file whose many parts all fail', async () => {
  const run = await change({ 'a.js': TEXT.repeat(14), 'b.js': TEXT }, pullRequest());
  const answer: Answer = (_, message) => (message.includes('a.js (added)') ? fail() : found());

  expect((await run(answer)).error).toMatchObject({ kind: 'provider' });
  expect(await run(answer)).toMatchObject({ error: null, failed: ['a.js'] });
});

test('an answer starts the count of failures again', async () => {
  const { asked, failed } = await review((name) => (name === 'part-8' ? found() : fail()));

  expect([asked.length, failed.length]).toEqual([12, 11]);
});

test('a refused key ends the review at once', async () => {
  expect(await review(() => fail('access'))).toMatchObject({
    asked: ['part-1'],
    error: { kind: 'access' },
  });
});

test('after 8 failed second opinions in a row the rest stay unchecked, unasked', async () => {
  const faults = FILES.map((path) => ({
    ...{ path, line: 1, endLine: null, severity: 'blocker', category: 'correctness' },
    ...{ title: 'A fault', body: 'Why.', suggestion: null },
  }));

  const { asked, findings, warnings } = await review((name) =>
    name.startsWith('part') ? found(name === 'part-1' ? faults : []) : fail(),
  );

  expect(new Set(asked.filter((name) => name.startsWith('second-opinion'))).size).toBe(8);
  expect(findings).toMatchObject(FILES.map((path) => ({ path, state: 'new', checked: false })));
  expect(warnings.at(-1)).toContain('4 more finding(s) stay unchecked');
});
