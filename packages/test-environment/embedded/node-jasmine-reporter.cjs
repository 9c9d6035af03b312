// A reporter for jasmine, which has no JSON report of its own.
'use strict';
const { writeFileSync } = require('node:fs');
const path = require('node:path');

const STATUS = { passed: 'passed', failed: 'failed' };

function failureOf({ failedExpectations = [] }) {
  return failedExpectations.map(({ message, stack }) => `${message}\n${stack ?? ''}`).join('\n');
}

/** The probe reads this. */
function tell(file, name) {
  process[Symbol.for('bugbot.test')] = { file, name };
}

module.exports = class Reporter {
  suites = [];
  tests = [];

  // Before version 5, jasmine tells no test's file.
  identify({ filename, description }) {
    const titles = [...this.suites.map((suite) => suite.description), description];
    return { file: this.suites[0]?.filename ?? filename ?? null, name: titles.join(' > ') };
  }

  suiteStarted({ description, filename }) {
    this.suites.push({ description, filename, first: this.tests.length });
    tell(filename, null);
  }

  specStarted(spec) {
    const { file, name } = this.identify(spec);
    tell(file, name);
  }

  specDone(spec) {
    const status = STATUS[spec.status] ?? 'skipped';
    const failure = status === 'failed' ? failureOf(spec) : null;
    if (failure) console.log(`${spec.fullName}\n${failure}\n`);
    this.tests.push({ ...this.identify(spec), status, failure });
    tell(spec.filename, null);
  }

  // A failing `beforeAll` is the suite's failure, and its tests say only that they did not run.
  suiteDone(suite) {
    const failure = failureOf(suite);
    if (failure) console.log(`${suite.fullName}\n${failure}\n`);
    for (const test of this.tests.slice(this.suites.pop().first))
      if (failure && test.failure) test.failure = `${failure}\n${test.failure}`;
  }

  jasmineDone(run) {
    console.log(failureOf(run));
    const report = { tests: this.tests, unloaded: [] };
    writeFileSync(path.join(__dirname, 'report.json'), JSON.stringify(report));
  }
};
