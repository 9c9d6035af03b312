import { existsSync } from 'node:fs';
import { OutFolder } from '@bugbot/core';
import { Budget, bubblewrap } from '@bugbot/sandbox';
import { prepareEnvironment } from '@bugbot/test-environment';
import { SAMPLE_PROJECT, SampleRepository, temporaryFolder } from '@bugbot/testkit';
import { Repository } from '@bugbot/workspace';
import { expect, test } from '@jest/globals';
import { runFixJob } from './run-fix-job.js';

const nulls = (names) => Object.fromEntries(names.split(' ').map((name) => [name, null]));
const ISSUE = {
  shortId: 'SHOP-1',
  project: 'shop',
  title: 'Out of bread',
  ...nulls('id url events users firstSeen lastSeen'),
};
const EVENT = {
  title: ISSUE.title,
  exceptions: [],
  breadcrumbs: [],
  tags: {},
  extra: {},
  ...nulls('id platform level message timestamp environment transaction release request'),
};
const DEFERRAL = {
  decision: 'defer',
  reason: 'A product decision.',
  findings: '',
  proposedSolution: '',
  risks: '',
  risk: 'low',
  testFiles: [],
  unfixed: [],
  commitMessage: null,
};

test('publishing and the report do not wait for clean-up, whose failure is a warning', async () => {
  const { dir } = SampleRepository.create(SAMPLE_PROJECT);
  const [scratch, env] = [temporaryFolder(), { PATH: process.env.PATH }];
  const repository = await Repository.open({ dir, scratch, env });
  const warnings = [];
  const context = {
    ...{ repository, secrets: [], now: () => new Date(), signal: new AbortController().signal },
    out: await OutFolder.open(temporaryFolder(), []),
    budget: new Budget({ maxCostUsd: 1, maxTokens: 1e6 }),
    settings: {
      maxIssues: 1,
      revisitAfterMs: 0,
      period: '24h',
      concurrency: 1,
      attempts: 1,
      issueTimeoutMs: 120_000,
      testTimeoutMs: 120_000,
      minEvidence: 'untested',
      additionalInstructions: null,
      eventDetail: 'shapes',
    },
    onProgress: ({ type, message }) => type === 'warning' && warnings.push(message),
  };
  let onReport;
  const reported = new Promise((resolve) => (onReport = resolve));
  const publisher = { publish: async ({ branch }) => ({ branch, commits: [], pullRequest: null }) };

  const report = await runFixJob(context, {
    plan: {
      source: { issues: () => [ISSUE], event: async () => EVENT },
      history: null,
      base: { commit: await repository.head(), branch: null },
      publish: 'branch',
    },
    solve: {
      agent: { name: 'scripted', ask: async () => ({ reply: DEFERRAL, conversation: '1' }) },
      group: null,
    },
    combine: { agent: null },
    publish: async () => ({ publisher, source: null, history: null }),
    onReport,
    async prepareEnvironment(request) {
      const sandbox = await bubblewrap({ scratch, env, workdir: dir });
      const fixed = { scratch, env, sandbox, commands: {}, setupEnv: [], timeoutMs: 120_000 };
      const environment = await prepareEnvironment({ ...context, ...fixed, ...request });
      const close = async () => {
        await reported;
        await environment.close();
        throw new Error('The disk is busy.');
      };
      return { ...environment, close };
    },
  });

  expect(report).toMatchObject({
    error: null,
    branch: expect.any(String),
    issues: [{ outcome: 'deferred' }],
  });
  expect(existsSync(context.out.path('report.md'))).toBe(true);
  expect(warnings).toEqual(['Cleaning up failed: The disk is busy.']);
});
