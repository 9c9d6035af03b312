import { expect, test } from '@jest/globals';
import { sampleProject } from './sample-project.js';
import { timeFix } from './time-fix.js';

test("a real fix is divided among the agent, the project's tests and bugbot", async () => {
  const { stretches } = await timeFix(sampleProject);

  const linesOf = (owner) => stretches.filter((each) => each.owner === owner).map((s) => s.line);
  expect(linesOf('agent')).toContainEqual(expect.stringContaining('claude'));
  expect(linesOf('project')).toContainEqual(expect.stringContaining('shelf-1.test.js'));
  expect(linesOf('bugbot')).toContain(null);
});
