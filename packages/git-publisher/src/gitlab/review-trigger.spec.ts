import { describe, expect, test } from '@jest/globals';
import * as v from 'valibot';
import {
  gitlabReviewTrigger,
  MergeRequestEventSchema,
  reviewInPipeline,
} from './review-trigger.js';

const OWN = { number: 4, actor: null, comment: null };

const request = (fields: object, changes = {}) => ({
  ...{ object_kind: 'merge_request', user: { username: 'ada' }, changes },
  object_attributes: { iid: 4, source_project_id: 1, target_project_id: 1, ...fields },
});
const note = (fields: object, username = 'ada') => ({
  ...{ object_kind: 'note', user: { username }, merge_request: { iid: 4 } },
  object_attributes: { note: '/bugbot review', action: 'create', ...fields },
});

describe('a webhook', () => {
  test.each([
    ['a new merge request', request({ action: 'open' }), OWN],
    ['a reopened one', request({ action: 'reopen' }), OWN],
    ['a push', request({ action: 'update', oldrev: 'abc' }), OWN],
    [
      'one made ready',
      request({ action: 'update' }, { draft: { previous: true, current: false } }),
      OWN,
    ],
    ["a fork's", request({ action: 'open', source_project_id: 2 }), { ...OWN, actor: 'ada' }],
    ['a comment', note({}), { number: 4, actor: 'ada', comment: '/bugbot review' }],
  ])('about %s asks for a review, also as it is stored', (_, payload, trigger) => {
    expect(gitlabReviewTrigger(payload)).toEqual(trigger);
    expect(gitlabReviewTrigger(v.parse(MergeRequestEventSchema, payload))).toEqual(trigger);
  });

  test.each([
    ['a new label', request({ action: 'update' }), 'no new code'],
    ['an approval', request({ action: 'approved' }), 'no new code'],
    ['an edited comment', note({ action: 'update' }), 'Only a new comment'],
    ["GitLab's own note", note({ system: true }), 'Only a new comment'],
    ["bugbot's comment", note({ note: '<!-- bugbot-answer -->' }), 'Only a new comment'],
    ["a token's comment", note({}, 'project_1_bot_ab12'), 'Only a new comment'],
    ["an issue's comment", { ...note({}), merge_request: undefined }, 'not about a merge request'],
    ['nothing known', 'text', 'not one that GitLab sends'],
  ])('about %s asks for none', (_, payload, reason) => {
    expect(gitlabReviewTrigger(payload)).toContain(reason);
  });
});

describe('a pipeline', () => {
  const env = {
    ...{ CI_MERGE_REQUEST_IID: '4', CI_MERGE_REQUEST_PROJECT_PATH: 'Acme/shop' },
    ...{ CI_MERGE_REQUEST_PROJECT_ID: '1', CI_MERGE_REQUEST_SOURCE_PROJECT_ID: '1' },
    GITLAB_USER_LOGIN: 'ada',
  };
  const fork = { ...env, CI_MERGE_REQUEST_SOURCE_PROJECT_ID: '2' };

  test("names its merge request, and a branch's names none", () => {
    expect(reviewInPipeline(env, 'acme/shop')).toEqual(OWN);
    expect(reviewInPipeline({}, 'acme/shop')).toBeUndefined();
  });

  test('for a fork reviews only in the parent project, for the one who started it', () => {
    expect(reviewInPipeline(fork, 'acme/shop')).toEqual({ ...OWN, actor: 'ada' });
    expect(reviewInPipeline(fork, 'ada/shop')).toContain('this pipeline runs in ada/shop');
  });

  test('with a number that is none is an error', () => {
    expect(() => reviewInPipeline({ CI_MERGE_REQUEST_IID: '1e3' }, 'acme/shop')).toThrow('"1e3"');
  });
});
