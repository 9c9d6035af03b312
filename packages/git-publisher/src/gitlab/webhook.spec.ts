import { expect, test } from '@jest/globals';
import { gitlabFollowUpTrigger } from './follow-up-trigger.js';
import { gitlabWebhook } from './webhook.js';

const project = { path_with_namespace: 'acme/web/shop', default_branch: 'main' };
const request = (fields = {}) => ({
  ...{ iid: 4, state: 'opened', source_branch: 'sentry-fix/1' },
  ...{ source_project_id: 1, target_project_id: 1, ...fields },
});
const note = (text: string, fields = {}, on = request()) => ({
  ...{ object_kind: 'note', user: { username: 'ann' }, merge_request: on },
  object_attributes: { note: text, action: 'create', system: false, type: null, ...fields },
});
const pipeline = (fields = {}, on: object | null = null) => ({
  ...{ object_kind: 'pipeline', merge_request: on },
  object_attributes: { ref: 'sentry-fix/1', status: 'failed', iid: 77, ...fields },
});
const reviewed = (state: string, changes: object = { reviewers: [[], []] }) => ({
  ...{ object_kind: 'merge_request', reviewers: [{ state }], changes },
  object_attributes: request({ action: 'update' }),
});

test.each<[string, object, (number[] | null)[]]>([
  ['a command', note('/BugBot rebase'), [[4]]],
  ['a command on an older server', note('/bugbot rebase', { action: undefined }), [[4]]],
  ['a note on a line', note('Why?', { type: 'DiffNote' }), [[4]]],
  ['talk', note('Why?'), []],
  ['an edit', note('/bugbot rebase', { action: 'update' }), []],
  ['an internal note', note('/bugbot rebase', { internal: true }), []],
  ["bugbot's answer", note('<!-- bugbot-answer {} -->\n`/bugbot`', { type: 'DiffNote' }), []],
  ["a person's branch", note('/bugbot rebase', {}, request({ source_branch: 'topic' })), []],
  ['a fork', note('/bugbot rebase', {}, request({ source_project_id: 2 })), []],
  ['a merged one', note('/bugbot rebase', {}, request({ state: 'merged' })), []],
  ['a request for changes', reviewed('requested_changes'), [[4]]],
  ['a later change of its labels', reviewed('requested_changes', { labels: {} }), []],
  ['an approval', reviewed('approved'), []],
  ["a merge request's red pipeline", pipeline({}, request()), [[4]]],
  ["a branch's red pipeline", pipeline(), [null]],
  ['a green pipeline', pipeline({ status: 'success' }), []],
  ["the base's red pipeline", pipeline({ ref: 'main' }), []],
])('follow-up hears what it should of %s', (_, payload, expected) => {
  const triggers = gitlabWebhook
    .eventsIn({ ...payload, project })
    .filter((event) => event.type === 'feedback')
    .map(({ pull }) => (pull ? gitlabFollowUpTrigger(pull.event) : null));

  expect(triggers).toEqual(expected);
});

test("a deleted branch, a tag and an issue's note ask for nothing", () => {
  const payloads = [
    { object_kind: 'push', ref: 'refs/heads/main', after: '0'.repeat(40) },
    { object_kind: 'tag_push', ref: 'refs/tags/main', after: 'abc' },
    { ...note('/bugbot review'), merge_request: undefined, issue: { iid: 4 } },
  ];

  expect(payloads.flatMap((one) => gitlabWebhook.eventsIn({ ...one, project }))).toEqual([]);
});

test('a whole payload names its merge request, any, or says why none', () => {
  const payloads = [note('x'), pipeline(), { object_kind: 'issue' }, { action: 'opened' }];

  expect(payloads.map(gitlabFollowUpTrigger)).toEqual([
    [4],
    null,
    'The event is not about a merge request.',
    'The event is not one that GitLab sends.',
  ]);
});
