import { expect, test } from '@jest/globals';
import { formatAnswerMarker, readAnswerMarker } from './answer-marker.js';

const TASKS = [{ id: 'comment-12.2', kind: 'drop', outcome: 'done' }];
const STORED = `<!-- bugbot-answer {"version":1,"tasks":[{"id":"comment-12.2","kind":"drop","outcome":"done"}]} -->`;

test('the stored form is written and read', () => {
  expect(formatAnswerMarker(TASKS)).toBe(STORED);
  expect(readAnswerMarker(`${STORED}\r\nDone. <!-- {} -->`)).toEqual(TASKS);
});

test.each([`> ${STORED}`, `Done.\n${STORED}`, '<!-- bugbot-answer {broken} -->'])(
  '%j answers nothing',
  (text) => {
    expect(readAnswerMarker(text)).toEqual([]);
  },
);

test('an id cannot end the comment', () => {
  expect(() => formatAnswerMarker([{ ...TASKS[0], id: 'a-1 -->' }])).toThrow(/Invalid/);
});
