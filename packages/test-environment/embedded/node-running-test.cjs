// Tells the probe which test is running. That is the test in progress, not the one that began the
// async work: a server that an earlier hook started throws for the test that sends the request.
'use strict';
const { createHook, executionAsyncResource } = require('node:async_hooks');

/** Runs in the paused frame, since jest and vitest give each test file globals of its own. */
function inTestContext() {
  const worker = globalThis.__vitest_worker__;
  const titles = [];
  if (worker) {
    let task = worker.current;
    // `current` is only the last to start of the concurrent tests.
    if (!task || task.type === 'suite' || task.concurrent) return { file: worker.filepath };
    for (; task && !task.filepath; task = task.suite) titles.unshift(task.name);
    return { file: worker.filepath, name: titles.filter(Boolean).join(' > ') };
  }
  const symbols = Object.getOwnPropertySymbols(globalThis);
  const named = (name) => globalThis[symbols.find(({ description }) => description === name)];
  const { testPath, currentConcurrentTestName } = named('$$jest-matchers-object')?.state ?? {};
  const concurrent = currentConcurrentTestName?.call?.();
  if (concurrent) return { file: testPath, name: concurrent };
  let test = named('JEST_STATE_SYMBOL')?.currentlyRunningTest;
  if (!test || test.concurrent) return { file: testPath };
  for (; test.parent; test = test.parent) titles.unshift(test.name);
  return { file: testPath, name: titles.filter(Boolean).join(' > ') };
}

function inContexts(session) {
  return ({ callFrameId }) => {
    let found;
    const expression = `(${inTestContext})()`;
    const call = { callFrameId, expression, returnByValue: true, silent: true };
    session.post('Debugger.evaluateOnCallFrame', call, (_, answer) => {
      found = answer?.result?.value;
    });
    return found;
  };
}

/** node:test has no call for this, but each of its tests, suites and hooks is an async resource. */
function inNodeTest() {
  const unfinished = new Set();
  const starters = new WeakMap();
  createHook({
    init(_id, type, _trigger, resource) {
      if (type === 'Test') unfinished.add(resource);
      const starter = type === 'Test' ? resource : starters.get(executionAsyncResource());
      if (starter) starters.set(resource, starter);
    },
  }).enable();

  return () => {
    for (const test of unfinished) if (test.endTime) unfinished.delete(test);
    const running = [...unfinished].filter((test) => test.parent && test.startTime);
    const innermost = running.filter((test) => !running.some(({ parent }) => parent === test));
    const starter = starters.get(executionAsyncResource());
    let test = innermost.length === 1 ? innermost[0] : innermost.find((one) => one === starter);
    const file = process.argv[1];
    if (!test || test.constructor.name === 'Suite') return { file };
    const titles = [];
    for (; test.parent; test = test.parent) titles.unshift(test.name);
    return { file, name: titles.join(' > ') };
  };
}

/** Gives a function from a paused frame to `{ file, name }`, either of which may be missing. */
module.exports = function runningTest(tool, session) {
  if (tool === 'jest' || tool === 'vitest') return inContexts(session);
  if (tool === 'node:test') return inNodeTest();
  if (tool === 'mocha' || tool === 'jasmine') return () => process[Symbol.for('bugbot.test')];
  return () => ({ file: process.argv[1] });
};
