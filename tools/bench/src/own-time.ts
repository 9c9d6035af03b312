// Sets bugbot's own time against the project's commands: `own-time.ts [--timeline] [PROJECT...]`.
import { parseArgs } from 'node:util';
import { removeTemporaryFolders } from '@bugbot/testkit';
import type { BenchProject } from './own-time/bench-project.js';
import { cargoProject } from './own-time/cargo-project.js';
import { secondsOf, type Stretch } from './own-time/divide-time.js';
import { mavenProject } from './own-time/maven-project.js';
import { pnpmProject } from './own-time/pnpm-project.js';
import { sampleProject } from './own-time/sample-project.js';
import { timeFix, type TimedFix } from './own-time/time-fix.js';

const PROJECTS = { maven: mavenProject, cargo: cargoProject, pnpm: pnpmProject };

function summary({ stretches, cleanUpSeconds }: TimedFix): string {
  const project = secondsOf('project', stretches);
  const share = (seconds: number) =>
    `${seconds.toFixed(1)} s (${((100 * seconds) / project).toFixed(1)}%)`;
  return [
    `the project's commands ${project.toFixed(1)} s`,
    `bugbot ${share(secondsOf('bugbot', stretches))}`,
    `the agent's CLI ${share(secondsOf('agent', stretches))}`,
    `clean-up ${share(cleanUpSeconds)}`,
  ].join(', ');
}

function timelineRow({ owner, seconds, line }: Stretch, { commands }: BenchProject): string {
  const text = line?.slice(commands.exec(line)?.index).replace(/\s+/g, ' ').slice(0, 100);
  return `${seconds.toFixed(2).padStart(8)} s  ${owner.padEnd(8)} ${text ?? '(outside the sandbox)'}`;
}

const { values, positionals } = parseArgs({
  options: { timeline: { type: 'boolean' } },
  allowPositionals: true,
});
if (!positionals.every((name) => Object.hasOwn(PROJECTS, name))) {
  console.error(`The projects are: ${Object.keys(PROJECTS).join(', ')}.`);
  process.exit(2);
}

// The first run installs the agent's CLI.
await timeFix(sampleProject);
for (const [name, project] of Object.entries(PROJECTS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  const timed = await timeFix(project);
  console.log(`${name}: ${summary(timed)}`);
  if (values.timeline) for (const each of timed.stretches) console.log(timelineRow(each, project));
  removeTemporaryFolders();
}
