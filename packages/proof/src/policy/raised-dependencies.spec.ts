import { writeText } from '@bugbot/core/internal';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { raisedDependencies } from './raised-dependencies.js';

const raised = (path, before, after) =>
  raisedDependencies([writeText(path, after)], () => Promise.resolve(before));

test.each([
  ['web/package.json', '{"version":"N","dependencies":{"@a/money": "^N"}}', '@a/money', '^'],
  ['composer.json', '{"require":{"php":">=N","a/money":"~N"}}', 'a/money', '~'],
  ['requirements.txt', 'flask==3.0\nmoney[fast]==N\n', 'money', ''],
  ['pyproject.toml', 'version = "N"\ndependencies = ["flask", "money>=N"]', 'money', '>='],
  ['Cargo.toml', '[dependencies]\nmoney = { version = "N", features = [] }', 'money', ''],
  ['go.mod', 'go N\nrequire (\n\ta.example/money vN\n)', 'a.example/money', 'v'],
  ['Gemfile', "gem 'money', '~> N'", 'money', '~> '],
  ['build.gradle.kts', 'implementation("org.a:money:N")', 'money', ''],
  ['pom.xml', '<artifactId>money</artifactId>\n  <version>N</version>', 'money', ''],
])('a higher version in %s is named, and a lower one is not', async (path, text, name, mark) => {
  const [older, newer] = ['1.9.0', '1.10.0'].map((version) => text.replaceAll('N', version));

  expect(await raised(path, older, newer)).toEqual([
    { name, from: `${mark}1.9.0`, to: `${mark}1.10.0` },
  ]);
  expect(await raised(path, newer, older)).toEqual([]);
});

test('a file that is no manifest has no dependencies', async () => {
  expect(await raised('notes.txt', 'money==1', 'money==2')).toEqual([]);
});

test('whatever a manifest holds, a name and a version fit in a code span', async () => {
  const unit = fc.constantFrom(...'a ` " \' == : = N N \n [ ] < @'.split(' '), ' ', 'a==N');
  const path = fc.constantFrom('package.json', 'requirements.txt', 'pyproject.toml', 'Gemfile');
  await fc.assert(
    fc.asyncProperty(path, fc.string({ unit }), async (file, text) => {
      const found = await raised(file, text.replaceAll('N', '1'), text.replaceAll('N', '2'));

      expect(found.filter(({ name, from, to }) => /[`\n]/.test(name + from + to))).toEqual([]);
    }),
    { seed: 1 },
  );
});
