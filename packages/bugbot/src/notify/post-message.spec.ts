import { expect, test } from '@jest/globals';
import { problemOfUrl } from './post-message.js';

test.each([
  ['https://hooks.slack.com/services/T1/B1/secret', null],
  ['http://chat.internal:8065/hooks/secret', null],
  ['http://chat.example.com/hooks/secret', expect.stringContaining('needs https')],
  ['https://me:pw@chat.example.com/hooks/secret', expect.stringContaining('a login')],
  ['hooks.slack.com/services/T1/B1/secret', expect.stringContaining('not an https URL')],
  ['file:///secret', expect.stringContaining('not an https URL')],
])('the form of %s', (url, problem) => {
  expect(problemOfUrl(url)).toEqual(problem);
});
