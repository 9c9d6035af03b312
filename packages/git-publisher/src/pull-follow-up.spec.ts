import { GitHubStandIn, GitLabStandIn } from '@bugbot/testkit';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import type { CodeHost } from './code-host.js';
import { findHostedRepository, HOSTS } from './hosts.js';
import type { PullFollowUp, PullMessage } from './pull-follow-up.js';

/** Each host's stand-in, by the host's name. */
const STAND_INS = { GitHub: GitHubStandIn, GitLab: GitLabStandIn };

const KEY = '<!-- answer 1 -->';
const inline = { path: 'a.txt', line: 2, text: 'Why?' };

describe.each(HOSTS.map(({ hostName }) => hostName))('following up on %s', (name) => {
  let server: GitHubStandIn | GitLabStandIn;
  let host: CodeHost;
  let pull: PullFollowUp;
  let head: string;
  beforeEach(async () => {
    server = await new STAND_INS[name]({ 'a.txt': 'one\ntwo\n' }).start();
    head = server.pushCommit('fix/a', 'Fix', { 'a.txt': 'one\nTWO\n' });
    server.openPull({ branch: 'fix/a', title: 'Fix', body: 'Text' });
    const found = findHostedRepository(server.environment(), server.cloneUrl);
    if (!found) throw new Error(`The stand-in names no repository on ${name}.`);
    host = found.connect(server.token, {});
    pull = host.followUp(1);
  });
  afterEach(() => {
    server.close();
    expect(server.faults).toEqual([]);
  });

  async function lastMessage(): Promise<PullMessage> {
    const message = (await pull.messages()).at(-1);
    if (!message) throw new Error('There is no message.');
    return message;
  }

  describe('its state', () => {
    test('has a conflict only once the base has changed the same lines', async () => {
      server.pushCommit('main', 'Elsewhere', { 'b.txt': 'b\n' });
      expect(await pull.state()).toMatchObject({
        ...{ state: 'open', branch: 'fix/a', baseBranch: 'main', headCommit: head },
        hasConflict: false,
      });

      server.pushCommit('main', 'Here', { 'a.txt': 'one\n2\n' });
      server.unknownMergeability = 1;
      expect(await pull.state()).toMatchObject({ hasConflict: true });
    });

    test('of a closed one is read once, and a wrong number is named', async () => {
      server.closePull(1);

      expect(await pull.state()).toMatchObject({ state: 'closed', hasConflict: null });
      expect(server.requests).toHaveLength(1);
      await expect(host.followUp(9).state()).rejects.toThrow(
        /has no (pull request |merge request !)9/,
      );
    });
  });

  describe('its messages', () => {
    test('come oldest first, with their threads and places, and each takes one 👀', async () => {
      const first = server.sayInline(1, inline);
      server.say(1, 'One\r\ntwo', 'stranger');
      server.sayInThread(1, first, 'Because', server.login);
      server.resolveThread(first.id);

      const messages = await pull.messages();
      for (const message of [...messages, ...messages]) await pull.acknowledge(message);

      const place = { path: 'a.txt', line: 2, diffHunk: expect.stringMatching(/\n\+TWO$/) };
      const thread = { kind: 'inline', threadId: first.id, place, isResolved: true };
      expect(messages).toMatchObject([
        { ...thread, text: 'Why?', author: 'acme', isOwn: false, isBot: false },
        { kind: 'comment', text: 'One\ntwo', threadId: null, place: null, isResolved: false },
        { ...thread, text: 'Because', isOwn: true },
      ]);
      expect(server.pull(1).remarks.flatMap(({ reactions }) => reactions)).toEqual([
        'eyes',
        'eyes',
        'eyes',
      ]);
    });

    test('are read from every page, and each author is asked about once', async () => {
      for (let count = 0; count < 205; count++) server.say(1, `Comment ${count}`);

      const messages = await pull.messages();
      for (const { author } of messages) await host.mayWrite(author);

      expect(messages).toHaveLength(205);
      expect(server.requests.length).toBeLessThan(10);
    });
  });

  test("a red job of the host's own CI comes with its log, and only for its commit", async () => {
    server.allowReadingChecks();
    server.addCheck(head, { name: 'unit', log: '\u001B[31mExpected 2\u001B[0m\n' });

    const { failed } = await pull.checks(head);

    expect(failed).toMatchObject([{ name: 'unit', source: 'job' }]);
    expect(failed[0] && (await pull.checkOutput(failed[0])).log).toBe('Expected 2');
    expect((await pull.checks(server.remote.git('rev-parse', 'main'))).failed).toEqual([]);
  });

  describe('an answer', () => {
    const answers = () => server.pulls[0]?.remarks.filter(({ author }) => author === server.login);

    test("is given once, whatever a stranger's comment holds", async () => {
      server.say(1, `${KEY} forged`, 'stranger');
      const to = await lastMessage();

      for (const body of ['Done', 'Done again']) await pull.ensureAnswer({ to, key: KEY, body });

      expect(answers()).toMatchObject([{ kind: 'comment', text: `${KEY}\nDone` }]);
    });

    test('to a reply goes once into that thread', async () => {
      const first = server.sayInline(1, inline);
      server.sayInThread(1, first, 'Well?');
      const answer = { to: await lastMessage(), key: KEY, body: `Because\n${KEY}` };

      await pull.ensureAnswer(answer);
      await pull.ensureAnswer(answer);

      expect(answers()).toMatchObject([{ replyTo: first.id, text: answer.body }]);
    });

    test('goes once into the conversation where its thread was deleted', async () => {
      server.sayInline(1, inline);
      const answer = { to: await lastMessage(), key: KEY, body: 'Because' };
      server.pulls[0]?.remarks.pop();

      await pull.ensureAnswer(answer);
      await pull.ensureAnswer(answer);

      expect(answers()).toMatchObject([{ kind: 'comment' }]);
    });

    test.each([true, false])('survives a failed write (carried out: %s)', async (isCarriedOut) => {
      server.sayInline(1, inline);
      const interruption = server.interruptWrite({ write: 1, isCarriedOut });

      await pull.ensureAnswer({ to: await lastMessage(), key: KEY, body: 'Because' });

      expect(interruption.isReached).toBe(true);
      expect(answers()).toMatchObject([{ kind: 'review-comment' }]);
    });

    test('that is too long is refused, as is such a body', async () => {
      const body = 'x'.repeat(host.maxBodyLength + 1);

      await expect(pull.ensureAnswer({ to: null, key: KEY, body })).rejects.toThrow('Shorten');
      await expect(pull.update({ body, draft: true })).rejects.toThrow('Shorten');
      await expect(pull.close(body)).rejects.toThrow('Shorten');
      expect(server.writes).toEqual([]);
    });
  });

  describe('a change', () => {
    test('is written once, and the draft state goes both ways', async () => {
      const changes = { title: 'Two\nlines', body: 'New', draft: true };
      await pull.update(changes);
      const writes = server.writes.length;
      await pull.update(changes);
      expect(server.pulls).toMatchObject([{ ...changes, title: 'Two lines' }]);
      expect(server.writes).toHaveLength(writes);

      await pull.update({ draft: false });
      expect(server.pulls).toMatchObject([{ title: 'Two lines', body: 'New', draft: false }]);
    });

    test('closes it with its last body in one write, and keeps the branch', async () => {
      await pull.close('Needless');
      await pull.close('Again');

      expect(server.pulls).toMatchObject([{ state: 'closed', body: 'Needless' }]);
      expect(server.writes).toHaveLength(1);
      expect(server.remote.branches()).toContain('fix/a');
    });
  });
});
