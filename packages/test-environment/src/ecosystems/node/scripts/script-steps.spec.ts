import { shellWord } from '@bugbot/core/internal';
import fc from 'fast-check';
import { scriptSteps } from './script-steps.js';

it('keeps every quoted argument whole, whatever it holds', () => {
  fc.assert(
    fc.property(fc.array(fc.string()), (args) => {
      const words = ['jest', ...args.map((text) => shellWord(`x${text}`))];
      const scripts = { test: 'A=1 npm run unit', unit: words.join(' ') };
      expect(scriptSteps(scripts, 'test')).toEqual([
        { env: ['A=1'], words, tail: [], scripts: ['test', 'unit'], isWhole: false },
      ]);
    }),
    { seed: 4 },
  );
});
