// Every credential and endpoint is on loopback, and the libraries' metadata lookups are off.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import {
  AzureOpenAiStandIn,
  BedrockStandIn,
  EntraStandIn,
  fixing,
  FoundryStandIn,
  GoogleAuthStandIn,
  revising,
  sampleBug,
  temporaryFolder,
  VertexStandIn,
  World,
  writeFiles,
} from '@bugbot/testkit';
import { afterEach, beforeEach, expect, test } from '@jest/globals';

const bug = sampleBug(1);
const NO_FINDINGS = { reply: { summary: 'Sums.', changeMap: [], findings: [] } };
const LOCAL_REVIEW = ['review', '--local', '--no-challenge'];
const LEFT_BY_GOOGLE = 'gha-creds-0f3a9c1e7b5d2468.json';

let world, standIns;
beforeEach(async () => {
  standIns = [];
  world = await World.start([bug]);
});
afterEach(() => {
  for (const standIn of standIns) standIn.close();
  world.close();
  expect(standIns.flatMap(({ faults }) => faults)).toEqual([]);
});

async function started(standIn) {
  standIns.push(await standIn.start());
  return standIn;
}

const seenByModel = () =>
  world.model.calls.flatMap(({ prompt, toolResults }) => [prompt, ...toolResults]).join('\n');
const lookAround = () => ({
  shell: `ls -a; cat gha-creds-* ${world.checkout.dir}/gha-creds-*; git log --all --stat; true`,
});

/** As google-github-actions/auth leaves a job. */
async function onVertex() {
  const auth = await started(new GoogleAuthStandIn());
  const cloud = await started(new VertexStandIn(world.model, auth));
  const env = { ...cloud.env(), ...auth.env('actions') };
  const text = readFileSync(env.GOOGLE_APPLICATION_CREDENTIALS, 'utf8');
  writeFiles(world.checkout.dir, { [LEFT_BY_GOOGLE]: text });
  env.GOOGLE_APPLICATION_CREDENTIALS = path.join(world.checkout.dir, LEFT_BY_GOOGLE);
  return { cloud, env };
}

test('no job on Vertex shows a model the credential file in the checkout', async () => {
  const { cloud, env } = await onVertex();
  const { host, model } = world;
  host.allowReadingChecks();
  const run = async (...args) => (await world.bugbot([...args, '--no-challenge'], env)).report;

  model.script(bug.marker, [lookAround(), ...fixing(bug)]);
  expect((await run('fix')).issues).toMatchObject([{ outcome: 'fixed' }]);

  const source = `// An empty shelf counts as zero.\n${bug.fix[bug.file]}`;
  model.script(bug.marker, [lookAround(), ...revising(bug, { [bug.file]: source })]);
  host.say(host.pulls[0].number, '/bugbot Explain the zero.');
  expect((await run('follow-up')).pullRequests).toMatchObject([{ actions: [{ outcome: 'done' }] }]);

  for (const marker of ['', bug.marker]) model.script(marker, [lookAround(), NO_FINDINGS]);
  writeFiles(world.checkout.dir, { 'new.js': 'untrackedName();\n' });
  for (const args of [
    ['scan', '--state-dir', temporaryFolder()],
    ['review', '--local'],
  ]) {
    const calls = model.calls.length;
    expect(await run(...args)).toMatchObject({ error: null });
    expect(model.calls.length).toBeGreaterThan(calls);
  }

  expect(cloud.requests).toHaveLength(model.calls.length);
  expect(seenByModel()).toMatch(/No such file[^]+untrackedName/);
  expect(seenByModel()).not.toMatch(/external_account|gha-creds-0f/);
}, 400_000);

test('review --local leaves out the credential files of clouds that are not chosen, even staged', async () => {
  const { dir } = world.checkout;
  const staged = 'gha-creds-1.json';
  const files = [LEFT_BY_GOOGLE, staged, 'keys/é.json', 'keys/token'];
  writeFiles(dir, Object.fromEntries(files.map((file) => [file, '"a-clouds-credential"\n'])));
  writeFiles(dir, { 'new.js': 'untrackedName();\n' });
  world.checkout.git('add', staged);
  world.model.script('', [NO_FINDINGS]);

  const { report } = await world.bugbot(
    [...LOCAL_REVIEW, '--agent', 'openai-compatible', '--model', 'm'],
    {
      GOOGLE_APPLICATION_CREDENTIALS: path.join(dir, 'keys/é.json'),
      AWS_WEB_IDENTITY_TOKEN_FILE: path.join(dir, 'keys/token'),
    },
  );

  expect(report.coverage.map((file) => file.path)).toEqual(['new.js']);
  expect(seenByModel()).not.toContain('a-clouds-credential');
  expect(world.checkout.git('diff', '--cached', '--name-only')).toBe(staged);
});

test.each([
  {
    name: "Bedrock, with an Actions job's role and the profile's region",
    async start() {
      const cloud = await started(new BedrockStandIn(world.model));
      const { AWS_REGION, ...env } = cloud.env('actions');
      const folder = temporaryFolder({ config: `[default]\nregion = ${AWS_REGION}\n` });
      const typed = {
        CLAUDE_CODE_USE_BEDROCK: 'true',
        ANTHROPIC_BEDROCK_BASE_URL: `${cloud.url}/`,
      };
      return { cloud, env: { ...env, ...typed, AWS_CONFIG_FILE: path.join(folder, 'config') } };
    },
  },
  {
    name: "Foundry, with the portal's whole address",
    async start() {
      const entra = await started(new EntraStandIn());
      const cloud = await started(new FoundryStandIn(world.model, entra));
      const ANTHROPIC_FOUNDRY_BASE_URL = `${cloud.url}/anthropic/v1/messages`;
      return {
        cloud,
        env: { ...cloud.env(), ...entra.env('actions'), ANTHROPIC_FOUNDRY_BASE_URL },
      };
    },
  },
  {
    name: "Azure OpenAI, with the portal's whole address",
    args: ['--agent', 'codex', '--provider', 'azure', '--model', 'gpt-6.1-sol'],
    async start() {
      const entra = await started(new EntraStandIn());
      const cloud = await started(new AzureOpenAiStandIn(world.model, entra));
      const AZURE_OPENAI_BASE_URL = `${cloud.url}/openai/responses?api-version=2025-04-01-preview`;
      return { cloud, env: { ...entra.env('actions'), AZURE_OPENAI_BASE_URL } };
    },
  },
])('a review runs on $name', async ({ start, args = [] }) => {
  const { cloud, env } = await start();
  writeFiles(world.checkout.dir, { 'new.js': 'untrackedName();\n' });
  world.model.script('', [NO_FINDINGS]);

  const { report } = await world.bugbot([...LOCAL_REVIEW, ...args], env);

  expect(report).toMatchObject({ error: null, coverage: [{ outcome: 'deep-reviewed' }] });
  expect(report.usage.costUsd).toBeGreaterThan(0);
  expect(cloud.requests).toHaveLength(world.model.calls.length);
});
