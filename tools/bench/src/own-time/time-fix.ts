import { statSync } from 'node:fs';
import path from 'node:path';
import {
  AGENT_CACHE,
  CHALLENGE,
  CLI,
  fixReply,
  freshEnvironment,
  ModelStandIn,
  SampleRepository,
  temporaryFolder,
  upholding,
} from '@bugbot/testkit';
import { execa } from 'execa';
import type { BenchProject } from './bench-project.js';
import { divideTime, type Owner, type Stretch } from './divide-time.js';
import { timedBwrap } from './timed-bwrap.js';

export interface TimedFix {
  /** From the start of the process until the report is written. */
  stretches: Stretch[];
  /** From then until the process has ended. */
  cleanUpSeconds: number;
}

/** Runs `bugbot fix --event` on a fresh clone. A fix that is not reproduced is no measurement. */
export async function timeFix(project: BenchProject): Promise<TimedFix> {
  const dir = temporaryFolder(project.files);
  const tools = (await project.prepare?.(dir)) ?? [];
  const clone = temporaryFolder();
  SampleRepository.create({}, dir).git('clone', '--quiet', '.', clone);
  new SampleRepository(clone).git('remote', 'remove', 'origin');
  const work = temporaryFolder({ 'event.json': JSON.stringify(project.event) });
  const out = path.join(work, 'out');

  const model = await new ModelStandIn().start();
  model.script('', [{ write: project.fix }, fixReply({ testFiles: [project.testFile] })]);
  model.script(CHALLENGE, upholding());
  const bwrap = timedBwrap();
  const fresh = freshEnvironment();
  const env = {
    ...fresh,
    PATH: [bwrap.folder, ...tools, fresh.PATH].join(path.delimiter),
    ANTHROPIC_BASE_URL: model.url,
    ANTHROPIC_API_KEY: model.key,
  };

  const args = [CLI, 'fix', '--event', path.join(work, 'event.json'), '--out', out, '--json'];
  const start = Date.now() / 1000;
  const options = { cwd: clone, env, extendEnv: false, stdin: 'ignore', all: true } as const;
  const { all } = await execa(process.execPath, args, options).finally(() => model.close());
  const exit = Date.now() / 1000;
  if (!all.includes('"evidence": "reproduced"')) throw new Error(`Not reproduced: ${all}`);

  const end = statSync(path.join(out, 'report.json')).mtimeMs / 1000;
  const commands = bwrap
    .commands()
    .map((command) => ({ ...command, owner: ownerOf(command.line, project) }));
  return { stretches: divideTime({ start, end }, commands), cleanUpSeconds: exit - end };
}

function ownerOf(line: string, project: BenchProject): Owner {
  if (line.startsWith(AGENT_CACHE)) return 'agent';
  return project.commands.test(line) ? 'project' : 'bugbot';
}
