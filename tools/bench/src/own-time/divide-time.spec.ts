import { expect, test } from '@jest/globals';
import { divideTime, secondsOf } from './divide-time.js';

test("each moment counts once, and as the project's while one of its commands runs", () => {
  const stretches = divideTime({ start: 0, end: 20 }, [
    { owner: 'agent', line: 'claude', start: 1, end: 8 },
    { owner: 'project', line: 'red', start: 5, end: 10 },
    { owner: 'project', line: 'green', start: 6, end: 12 },
    { owner: 'bugbot', line: 'find', start: 12, end: 15 },
    { owner: 'project', line: 'late', start: 19, end: 25 },
  ]);

  expect(stretches.map(({ owner, line, seconds }) => [owner, line, seconds])).toEqual([
    ['bugbot', null, 1],
    ['agent', 'claude', 4],
    ['project', 'red', 5],
    ['project', 'green', 2],
    ['bugbot', 'find', 3],
    ['bugbot', null, 4],
    ['project', 'late', 1],
  ]);
  expect(secondsOf('bugbot', stretches)).toBe(8);
});
