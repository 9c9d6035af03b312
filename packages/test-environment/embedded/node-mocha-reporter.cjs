// A reporter for mocha. Its own JSON reports a failing hook as a test and leaves out the hook's tests.
'use strict';
const { readFileSync, realpathSync, writeFileSync } = require('node:fs');
const path = require('node:path');
const { inspect } = require('node:util');

// mocha has `titlePath` only since version 4.
function titlesOf(item) {
  if (item.titlePath) return item.titlePath();
  return item.parent ? [...titlesOf(item.parent), item.title] : [];
}

module.exports = function Reporter(runner) {
  const only = JSON.parse(readFileSync(path.join(__dirname, 'files.json'), 'utf8'));
  if (only) {
    // mocha adds the `spec` of its configuration to the files that it is given.
    const wanted = new Set(only.map((file) => realpathSync(file)));
    for (const kind of ['suites', 'tests'])
      runner.suite[kind] = runner.suite[kind].filter(
        ({ file }) => !file || wanted.has(realpathSync(file)),
      );
  }

  // Before version 6 there is no `--no-bail` to undo the `--bail` of a `mocha.opts`.
  (function runAll(suite) {
    suite.bail(false);
    suite.suites.forEach(runAll);
  })(runner.suite);

  const results = new Map();
  function note(test, status, failure = null, flaky = undefined) {
    const name = titlesOf(test).join(' > ');
    results.set(test, { file: test.file ?? null, name, status, flaky, failure });
  }
  // The probe reads this. mocha announces a test before its `beforeEach` hooks.
  const tell = (file, name) => (process[Symbol.for('bugbot.test')] = { file, name });
  runner.on('test', (test) => tell(test.file, titlesOf(test).join(' > ')));
  runner.on('hook', (hook) => hook.title.includes(' all" hook') && tell(hook.file, null));
  runner.on('suite', (suite) => tell(suite.file, null));

  const retried = new Map();
  runner.on('retry', (test, error) => retried.set(test.fullTitle(), inspect(error)));
  runner.on('pass', (test) => {
    if (!test.currentRetry()) return note(test, 'passed');
    note(test, 'failed', retried.get(test.fullTitle()), true);
  });
  runner.on('pending', (test) => note(test, 'skipped'));
  runner.on('fail', (failed, error) => {
    const failure = inspect(error);
    console.log(`${failed.fullTitle()}\n${failure}\n`);
    if (failed.type === 'test' && failed.file) note(failed, 'failed', failure);
    if (failed.type !== 'hook' || !failed.title.startsWith('"before')) return;
    failed.parent.eachTest((test) => {
      if (!results.has(test) && !test.isPending()) note(test, 'failed', failure);
    });
  });
  runner.once('end', () => {
    const report = { tests: [...results.values()], unloaded: [] };
    writeFileSync(path.join(__dirname, 'report.json'), JSON.stringify(report));
  });
};
