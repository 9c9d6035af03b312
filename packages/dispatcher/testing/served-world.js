import { serveWorld, World } from '@bugbot/testkit';
import { afterEach } from '@jest/globals';
import { logIn, region, rowsOf } from './browser.js';

/** A wait that lasts as long as a run. It only ends a hang. */
export const FOR_A_RUN = { timeout: 240_000 };

/** The stand-ins of the test that is running, and its `bugbot serve`. */
export let world;
export let server;

/** Call it after `useBrowser`, so that the tab is closed before its server stops. */
export function useServedWorld() {
  afterEach(async () => {
    await server?.stop();
    world?.close();
    world = server = undefined;
  });
}

/** Takes the arguments of `World.start`. */
export async function startWorld(...given) {
  world = await World.start(...given);
}

/** Starts the built `bugbot serve` on the world, with the options of `serveWorld`, and logs in. */
export async function openDashboard(options) {
  server = await serveWorld(world, options);
  await logIn(server.url, server.token);
  await region('Queue').getByRole('button', { name: 'Run now' }).waitFor();
}

/** Sends Sentry's signed webhook. */
export function reportCrash({ shortId }) {
  return server.newIssue(world.sentry.issue(shortId).id);
}

export async function runNow(job, named = '') {
  const queue = region('Queue');
  await queue.getByLabel('Job').selectOption(job);
  const field = queue.getByRole('textbox', { name: /Issues|Pull request/ });
  if (named || (await field.isVisible())) await field.fill(named);
  await queue.getByRole('button', { name: 'Run now' }).click();
}

/** Waits until the history shows `count` runs, and gives the row of the newest. */
export async function endedRun(count = 1) {
  await rowsOf('History')
    .nth(count - 1)
    .waitFor(FOR_A_RUN);
  return rowsOf('History').first();
}
