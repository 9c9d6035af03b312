import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { bareReport, type Finding } from '@bugbot/core/internal';
import type { ScanReport } from '@bugbot/scan/internal';
import { temporaryFolder, World } from '@bugbot/testkit';
import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import { SMTPServer } from 'smtp-server';
import { withJob } from '../job/job-context.js';
import { openOut } from '../job/open-out.js';
import { accept } from '../accept/accept.js';
import { stateFolder } from '../job/state-folder.js';
import { scanOutputs } from './scan-outputs.js';
import { scan as wholeScan } from './scan.js';

type Outputs = Awaited<ReturnType<typeof scanOutputs>>;

const START = '2026-03-01T02:00:00.000Z';
const DOWN = { kind: 'provider', message: 'The model is down.' } as const;
let world: World;
let options: Record<string, unknown>;
let out: string;
let reports: string;
let warnings: string[];

beforeEach(async () => {
  world = await World.start([], { 'a.js': 'one\ntwo\n' });
  world.github.permissions.push('checks: write');
  out = temporaryFolder();
  options = { out };
  warnings = [];
});
afterEach(() => {
  world.close();
});

const request = () => ({ repo: world.checkout.dir, env: world.env, now: () => new Date(START) });
const read = (...parts: string[]) => readFileSync(path.join(...parts), 'utf8');

function finding(id: string, rest: Partial<Finding> = {}): Finding {
  const place = { id: id.padEnd(16, '0'), path: 'a.js', line: 1, endLine: null };
  const words = { category: 'logic', title: `Fault ${id}`, body: 'Why.', suggestion: null };
  return { ...place, ...words, severity: 'warning', state: 'new', checked: true, ...rest };
}

async function scan(
  given: Partial<ScanReport>,
  use = (outputs: Outputs, report: ScanReport) => outputs.finish(report),
) {
  const commit = world.checkout.git('rev-parse', 'HEAD');
  const nothing = { baseline: null, findings: [], coverage: [], blocked: false };
  const report = { ...bareReport('scan', null), ...nothing, out, commit, startedAt: START };
  const { error } = await withJob(
    {
      ...request(),
      options,
      onProgress: (event) => event.type === 'warning' && warnings.push(event.message),
    },
    async (job) => {
      const place = { folder: await stateFolder(job, 'scan'), out: await openOut(job), commit };
      reports = path.join(place.folder, 'reports');
      await use(await scanOutputs(job, job.optionsWith(null), place), { ...report, ...given });
      return bareReport('scan', null);
    },
    (failure) => bareReport('scan', failure),
  );
  if (error) throw new Error(error.message);
}

describe('reports', () => {
  it.each<[Partial<ScanReport>, string, boolean]>([
    [{}, 'no new findings', true],
    [{ error: DOWN }, 'failed', false],
    [{ coverage: [{ path: 'a.js', outcome: 'partial' }] }, 'incomplete', false],
  ])('heads %j as "%s"', async (given, verdict, isSuccessful) => {
    await scan(given);
    expect(read(out, 'report.md')).toContain(`# bugbot's scan: ${verdict}\n`);
    expect(read(out, 'report.sarif')).toContain(`"executionSuccessful": ${isSuccessful}`);
    expect(JSON.parse(read(out, 'report.json'))).toMatchObject(given);
  });

  it("keeps a model's markup as text, and secrets out", async () => {
    const words = { title: '<img src=x>', body: `<img src=x> ${world.github.token}` };
    await scan({ findings: [finding('a', words), finding('b', { ...words, state: 'known' })] });
    const all = readdirSync(reports).map((name) => read(reports, name));
    expect(all.join()).not.toContain(world.github.token);
    expect(read(out, 'report.md')).toContain('1 new warning');
    expect(read(out, 'report.md')).not.toMatch(/(?<!\\)<img/);
  });

  it('grows in few writes, marked as unfinished', async () => {
    const versions = new Set<string>();
    await scan({}, async (outputs, report) => {
      for (let line = 1; line <= 2000; line++) {
        await outputs.progress({ ...report, findings: [finding('a', { line })] });
        versions.add(read(reports, '2026-03-01T02-00-00.000Z.md'));
      }
    });
    expect(versions.size).toBeGreaterThan(10);
    expect(versions.size).toBeLessThan(40);
    expect([...versions].at(-1)).toContain('incomplete, with 1 new warning so far');
  });

  it.each([
    [undefined, 4],
    [0, 2],
    [-1, 6],
  ])('with keep-reports %s leaves %i files', async (keepReports, files) => {
    options = { ...options, keepReports, dryRun: true };
    for (const day of ['01-01', '02-01', '03-01']) await scan({ startedAt: `2026-${day}T00:00Z` });
    expect(readdirSync(reports)).toHaveLength(files);
    expect(world.github.checks).toEqual([]);
  });
});

describe('the check run', () => {
  it('annotates new findings on changed lines, once', async () => {
    const baseline = world.checkout.git('rev-parse', 'HEAD');
    world.checkout.commit('Change', { 'a.js': 'one\n2\n' });
    const findings = [
      finding('a'),
      finding('b', { line: 2 }),
      finding('c', { line: 2, state: 'known' }),
    ];
    await scan({ baseline, findings });
    await scan({ baseline: world.checkout.git('rev-parse', 'HEAD'), findings });
    expect(world.github.checks).toMatchObject([
      { conclusion: 'neutral', annotations: [{ title: 'Fault b', start_line: 2 }] },
    ]);
  });

  it('annotates the changed files where the clone lacks the baseline', async () => {
    const findings = [finding('a'), finding('b', { path: 'package.json' })];
    const coverage = [{ path: 'a.js', outcome: 'deep-reviewed' as const }];
    await scan({ baseline: 'f'.repeat(40), findings, coverage });
    expect(world.github.checks).toMatchObject([{ annotations: [{ title: 'Fault a' }] }]);
  });

  it('fails when blocked, with the 50 gravest findings', async () => {
    const many = Array.from({ length: 60 }, (_, at) => finding(`a${at}a`));
    await scan({ blocked: true, findings: [...many, finding('b', { severity: 'blocker' })] });
    const [check] = world.github.checks;
    expect(check?.conclusion).toBe('failure');
    expect(check?.annotations).toHaveLength(50);
    expect(check?.annotations[0]).toMatchObject({ title: 'Fault b' });
  });

  it('is left out in silence for a commit that is not pushed', async () => {
    world.github.intercept(() => ({ status: 422, body: { message: 'No commit found for SHA' } }));
    await scan({});
    expect([warnings, world.github.checks]).toEqual([[], []]);
  });

  it('is a warning when GitHub refuses the token', async () => {
    world.env.GITHUB_TOKEN = 'expired-token';
    await scan({});
    expect(warnings).toEqual([expect.stringContaining('not shown on the commit')]);
  });
});

describe('e-mail', () => {
  let mails: string[];
  let server: SMTPServer;

  beforeEach(async () => {
    mails = [];
    server = new SMTPServer({
      allowInsecureAuth: true,
      disableReverseLookup: true,
      disabledCommands: ['STARTTLS'],
      onAuth({ username, password }, _, done) {
        done(password === 'pass word' ? null : new Error('Wrong password'), { user: username });
      },
      onData(stream, _, done) {
        void text(stream).then((mail) => {
          mails.push(mail);
          done();
        });
      },
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const address = server.server.address();
    const port = typeof address === 'object' ? String(address?.port) : '';
    options = { ...options, smtpUrl: `smtp://bot@127.0.0.1:${port}`, mailTo: 'team@example.com' };
    world.env.BUGBOT_SMTP_PASSWORD = 'pass word';
  });
  afterEach(() => {
    server.close();
  });

  it('tells of each grave finding once, even if it moves, and again if it comes back', async () => {
    const title = 'Fault a\r\nBcc: other@example.com\r\n.\r\nThe end';
    await scan({ findings: [finding('a', { title }), finding('b', { severity: 'nit' })] });
    await scan({ findings: [finding('a', { path: 'moved.js' })] });
    expect(mails).toHaveLength(1);
    const [headers] = mails.join().split('\r\n\r\n');
    expect(headers).toMatch(/^Subject: \[bugbot\] .+: 1 new finding/m);
    expect(headers).not.toContain('Bcc');
    expect(mails[0]).toContain('The end');
    expect(mails[0]).not.toContain('Fault b');

    await scan({});
    await scan({ findings: [finding('a')] });
    expect(mails).toHaveLength(2);
  });

  it('tells of a failed scan, and forgets nothing over it', async () => {
    await scan({ findings: [finding('a')] });
    await scan({ error: DOWN });
    await scan({ findings: [finding('a')] });
    expect(mails).toHaveLength(2);
    expect(mails[1]).toMatch(/the scan failed[^]*The model is down/);
  });

  it.each([
    ['a branch that is gone', { baseBranch: 'gone' }, '.', 'no branch gone'],
    ['a missing server', { agent: 'openai-compatible' }, '.', 'has no server'],
    ['a folder that is no repository', {}, '..', 'not a git repository'],
  ])('tells of a scan that could not start: %s', async (_, given, folder, cause) => {
    await scan({ findings: [finding('a', { severity: 'nit' })] });
    const report = await wholeScan({
      repo: folder === '.' ? world.checkout.dir : temporaryFolder(),
      env: { ...world.env, OPENAI_BASE_URL: '' },
      now: () => new Date('2026-03-02'),
      options: { ...options, ...given },
    });
    expect(report).toMatchObject({ out, error: { kind: 'setup' } });
    expect(JSON.parse(read(out, 'report.json'))).toEqual(report);
    expect(read(out, 'report.md')).toContain(cause);
    expect(mails).toEqual([expect.stringContaining('the scan failed')]);
    expect((await accept(request())).accepted).toHaveLength(1);
  });

  it('tells of a fix job that failed, and the reports keep what the scan found', async () => {
    await scan({ findings: [finding('a')] }, async (outputs, report) => {
      await outputs.finish(report);
      await outputs.addFixes({ ...report, fix: null, error: DOWN });
    });
    expect(mails.map((mail) => mail.includes(DOWN.message))).toEqual([false, true]);
    expect(read(reports, '2026-03-01T02-00-00.000Z.md')).toMatch(/Fault a[^]+model is down/);
  });

  it('warns of a refused mail, and sends it with the next scan', async () => {
    for (const password of ['mistyped', 'pass word']) {
      world.env.BUGBOT_SMTP_PASSWORD = password;
      await scan({ findings: [finding('a')] });
    }
    expect(warnings).toEqual([expect.stringContaining('No e-mail was sent')]);
    expect(mails).toHaveLength(1);
  });
});

describe('accept', () => {
  const accepting = async (...findings: string[]) => {
    const { accepted, error } = await accept({ ...request(), findings });
    return error?.message ?? accepted.map(({ title }) => title);
  };

  it('takes one, several or all, and the next scan knows them', async () => {
    expect(await accepting()).toContain('Run bugbot scan first');
    const fresh = ['ab1', 'ab2', 'c', 'd'].map((id) => finding(id));
    await scan({ findings: [...fresh, finding('e', { state: 'refuted' })] });

    expect(await accepting('c', 'ab')).toContain('Give more digits');
    expect(await accepting('FINDING-')).toContain('has no finding');
    expect(await accepting('FINDING-AB100000', 'C')).toEqual(['Fault ab1', 'Fault c']);
    expect(await accepting()).toEqual(['Fault ab2', 'Fault d']);
    expect(await accepting()).toEqual([]);
    await scan({}, ({ accepted }) => {
      expect(accepted).toEqual(fresh.map(({ id, path }) => ({ id, path })));
      return Promise.resolve();
    });
  });
});
