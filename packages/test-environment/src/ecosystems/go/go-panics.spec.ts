import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { GoEvents } from './go-events.js';

it('reads a panic back whatever its message and path, and however Go splits its lines', () => {
  const text = fc.stringMatching(/^[\w:'"(){}é][\w :'"(){}é]{0,30}[\w)]$/);
  const folder = fc.stringMatching(/^[a-z][\w '()é]{0,8}$/);
  const size = fc.integer({ min: 1, max: 80 });
  fc.assert(
    fc.property(text, text, folder, size, (first, second, dir, width) => {
      const printed = `panic seen: ${first}\n${second}\n
goroutine 7 [running]:
example.com/shop.deferred()\n\t/work/log.go:3 +0x1
panic({0x1, 0x2})\n\t/go/src/runtime/panic.go:7 +0x1
example.com/lib.Get(...)\n\t/work/vendor/example.com/lib/get.go:1
example.com/shop/v2.(*Cart[...]).Total(0x0, {0x1, 0x2})\n\t/work/${dir}/cart.go:12 +0x1d
created by example.com/shop.Start in goroutine 1\n\t/work/start.go:2 +0x1\n`;
      const events = new GoEvents('/work');
      for (const Output of printed.match(new RegExp(`.{0,${width}}\n|.{${width}}`, 'g')))
        events.add(JSON.stringify({ Action: 'output', Package: 'shop', Test: 'TestA', Output }));
      const frames = [{ file: `${dir}/cart.go`, function: '(*Cart).Total' }];
      expect(events.panics.all()).toEqual([
        { packageName: 'shop', test: 'TestA', types: [], message: `${first}\n${second}`, frames },
      ]);
    }),
    { seed: 14 },
  );
});
