// A reporter for node:test. The built-in ones report a file that has no tests as a test.
'use strict';
const path = require('node:path');
const { inspect } = require('node:util');

function failureOf(error) {
  const cause = error?.cause ?? error;
  return typeof cause === 'string' ? cause : inspect(cause);
}

module.exports = async function* report(events) {
  let tests = [];
  const open = [];
  const unloaded = [];
  const crashed = [];
  const stderr = new Map();
  for await (const { type, data } of events) {
    const file = data?.file ? path.resolve(data.file.replace(/^file:\/\/.*/, fromUrl)) : null;
    if (type === 'test:stderr')
      stderr.set(file, `${stderr.get(file) ?? ''}${data.message}`.slice(-16_000));
    if (type === 'test:start') open[data.nesting] = { name: data.name, file, first: tests.length };
    if (type !== 'test:pass' && type !== 'test:fail') continue;

    const error = data.details?.error;
    const skipped = [data.skip, data.todo].some((mark) => mark !== undefined && mark !== false);
    const parents = open.slice(0, data.nesting);
    if (data.nesting === 0 && path.resolve(data.name) === file) {
      if (error) crashed.push({ file, error });
    } else if (data.details?.type !== 'suite') {
      tests.push({
        file: parents[0]?.file ?? file,
        name: [...parents.map(({ name }) => name), data.name].join(' > '),
        status: skipped ? 'skipped' : error ? 'failed' : 'passed',
        failure: error && !skipped ? failureOf(error) : null,
      });
    } else if (error?.failureType === 'testCodeFailure') {
      // The suite's own function threw, so none of its tests ran.
      tests = tests.slice(0, open[data.nesting].first);
      unloaded.push({ file, message: failureOf(error) });
    } else if (error?.failureType === 'hookFailed') {
      for (const test of tests.slice(open[data.nesting].first))
        if (test.failure) test.failure = `${failureOf(error)}\n${test.failure}`;
    }
  }
  const withTests = new Set(tests.map(({ file }) => file));
  for (const { file, error } of crashed)
    if (!withTests.has(file))
      unloaded.push({ file, message: stderr.get(file) ?? failureOf(error) });
  yield JSON.stringify({ tests, unloaded });
};

function fromUrl(url) {
  return require('node:url').fileURLToPath(url);
}
