import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { covers } from './branch-diagnosis.js';

test("a protection covers what GitLab's regular expression for it matches", () => {
  const of = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units), maxLength: 6 });
  fc.assert(
    fc.property(of('a', 'A', '/', '.', '*', '*'), of('a', 'A', '/', '.'), (pattern, branch) => {
      const regex = new RegExp(`^${pattern.replaceAll('.', '\\.').replaceAll('*', '.*?')}$`);

      expect(covers(pattern, branch)).toBe(regex.test(branch));
    }),
    { seed: 1, numRuns: 2000 },
  );
});
