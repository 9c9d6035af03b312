// Each vendor's library is a chunk of the bundle that no other run loads.
import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';
import { pipeline } from 'node:stream';
import {
  BedrockStandIn,
  EntraStandIn,
  FoundryStandIn,
  GoogleAuthStandIn,
  sampleBug,
  VertexStandIn,
  World,
} from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

let world;
const standIns = [];
afterEach(() => {
  const closed = standIns.splice(0);
  for (const standIn of closed) standIn.close();
  world.close();
  expect(closed.flatMap(({ faults }) => faults)).toEqual([]);
});

async function started(standIn) {
  standIns.push(await standIn.start());
  return standIn;
}

/** A proxy whose every tunnel ends at `standIn`. */
async function tunnelTo(standIn) {
  const server = http.createServer().on('connect', (_request, socket) => {
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeline(socket, net.connect(new URL(standIn.url).port, '127.0.0.1'), socket, () => undefined);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  standIns.push({ faults: [], close: () => server.close() });
  return `http://127.0.0.1:${server.address().port}`;
}

async function expectFix(inputs, env) {
  const { exitCode, log } = await world.action(
    {
      'sentry-token': world.sentry.token,
      'sentry-url': world.sentry.url,
      'sentry-org': 'acme',
      'sentry-project': 'shop',
      challenge: 'false',
      ...inputs,
    },
    env,
  );
  expect([exitCode, log.match(/^::error::.*/gm)]).toEqual([0, null]);
  expect(world.host.pulls).toHaveLength(1);
}

test("the bundle signs with AWS's library", async () => {
  world = await World.start([sampleBug(1)]);
  const aws = await started(new BedrockStandIn(world.model));
  await expectFix({}, aws.env('web-identity'));
  expect(aws.sts.issued).toHaveLength(1);
});

test("the bundle signs with Google's library, which loads more where there is an HTTPS_PROXY", async () => {
  world = await World.start([sampleBug(1)]);
  const auth = await started(new GoogleAuthStandIn());
  const vertex = await started(new VertexStandIn(world.model, auth));
  const HTTPS_PROXY = await tunnelTo(auth);
  await expectFix({}, { ...vertex.env(), ...auth.env('actions'), HTTPS_PROXY });
  expect(vertex.requests).toHaveLength(world.model.calls.length);
});

test("the bundle signs with Microsoft's library", async () => {
  world = await World.start([sampleBug(1)]);
  const entra = await started(new EntraStandIn());
  const azure = await started(new FoundryStandIn(world.model, entra));
  await expectFix({}, { ...azure.env(), ...entra.env('actions') });
  expect(azure.requests).toHaveLength(world.model.calls.length);
});

test('the bundle reaches GitLab with Gitbeaker', async () => {
  world = await World.start([sampleBug(1)], {}, 'GitLab');
  const inputs = { host: 'gitlab', 'credentials-token': world.model.key };
  await expectFix(inputs, { GITLAB_TOKEN: world.gitlab.token });
});
