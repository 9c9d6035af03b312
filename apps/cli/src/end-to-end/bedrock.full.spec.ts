// What the real Claude Code sends for each way to name a model on Bedrock, and how it takes failures.
import { BedrockStandIn, eventFrame, sampleBug, World } from '@bugbot/testkit';
import { afterEach, beforeEach, expect, test } from '@jest/globals';

const bug = sampleBug(1);
const FIX = ['fix', '--no-challenge'];
const OWN_PROFILE = 'arn:aws:bedrock:eu-west-1:123456789012:application-inference-profile/a1b2c3';

let world;
let aws;
beforeEach(async () => {
  world = await World.start([bug]);
  aws = await new BedrockStandIn(world.model).start();
});
afterEach(() => {
  aws.close();
  world.close();
  expect([...aws.faults, ...aws.sts.faults]).toEqual([]);
});

test.each([
  ['bedrock', [], /^eu\.anthropic\.claude-/],
  ['bedrock', ['--model', 'haiku'], /^eu\.anthropic\.claude-haiku-/],
  ['bedrock', ['--model', 'claude-sonnet-5-6'], /^eu\.anthropic\.claude-sonnet-5-6/],
  ['mantle', [], /^anthropic\.claude-/],
])('on %s with %j the model has a known price', async (endpoint, args, id) => {
  const { report } = await world.bugbot([...FIX, ...args], aws.env('keys', endpoint));

  expect(report).toMatchObject({ error: null, issues: [{ outcome: 'fixed' }] });
  expect([...new Set(aws.invoked)]).toEqual([expect.stringMatching(id)]);
  expect(report.usage.costUsd).toBeGreaterThan(0);
});

test("an application's profile is invoked by its ARN, with keys that expire during the run", async () => {
  aws.sts.lifetimeMs = 20_000;
  // Only the newest keys are good.
  aws.intercept(() => {
    for (const keys of aws.sts.issued.slice(0, -1)) keys.expiresAtMs = 0;
  });

  const { report } = await world.bugbot([...FIX, '--model', OWN_PROFILE], aws.env('web-identity'));

  expect(report).toMatchObject({ issues: [{ outcome: 'fixed' }], usage: { costUsd: null } });
  expect([...new Set(aws.invoked)]).toEqual([OWN_PROFILE]);
  expect(aws.sts.issued.length).toBeGreaterThan(2);
});

test('a stream that ends in an exception is asked for again, whole', async () => {
  const headers = { 'content-type': 'application/vnd.amazon.eventstream' };
  const body = eventFrame(
    { ':message-type': 'exception', ':exception-type': 'modelStreamErrorException' },
    { message: 'The stream broke.' },
  );
  aws.intercept(() => (aws.requests.length === 1 ? { status: 200, headers, body } : undefined));

  const { report } = await world.bugbot(FIX, aws.env('keys'));

  expect(report).toMatchObject({ error: null, issues: [{ outcome: 'fixed' }] });
  expect(aws.requests[1].url.pathname).toMatch(/\/invoke$/);
  expect(report.usage.outputTokens).toBe(world.model.calls.length * 50);
});

test("a refused signature ends the run with AWS's reason", async () => {
  const env = { ...aws.env('keys'), AWS_REGION: 'us-east-1' };

  const { exitCode, report } = await world.bugbot(FIX, env);

  expect(JSON.stringify(report)).toMatch(/Credential should be scoped.*AWS_REGION/);
  expect([exitCode, world.host.pulls]).toEqual([1, []]);
});
