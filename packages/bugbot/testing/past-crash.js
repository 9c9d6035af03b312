import path from 'node:path';
import { OutFolder } from '@bugbot/core';
import { Budget } from '@bugbot/sandbox';
import { readEventFile } from '@bugbot/sentry-client/internal';
import {
  fixReply,
  SAMPLE_PROJECT,
  sampleBug,
  SampleRepository,
  temporaryFolder,
} from '@bugbot/testkit';
import { withJob } from '../src/job/job-context.js';
import { Parents } from '../src/replay/parents.js';

export const BUG = sampleBug(1);

/** A repository in which the team has fixed a crash with the files `fix`. */
export function pastCrash(fix, files = { ...SAMPLE_PROJECT, ...BUG.files }, event = BUG.event) {
  const repository = SampleRepository.create(files);
  const parent = repository.commit('Tidy up');
  const commit = repository.commit('Mend the sum', fix);
  const read = readEventFile(Buffer.from(JSON.stringify(event)), 'event.json');
  return { repository, crash: { commit, parent, ...read } };
}

/** Calls `work` with a function that replays the crash with an agent, or with null the known fix. */
export async function replaying({ repository, crash }, work, { env = {}, options = {} } = {}) {
  const request = {
    repo: repository.dir,
    env: { PATH: process.env.PATH, HOME: temporaryFolder(), ...env },
    options: { challenge: false, ...options },
  };
  const run = async (job) => {
    const out = await OutFolder.open(options.out ?? temporaryFolder(), []);
    const parents = new Parents(job, job.optionsWith(null), out);
    const budget = new Budget({ maxCostUsd: 1, maxTokens: 1e6 });
    let count = 0;
    return work(async (agent) => {
      const own = await OutFolder.open(path.join(out.dir, String(++count)), []);
      return parents.replay(crash, { agent, model: null, budget, out: own });
    });
  };
  return withJob(request, run, (error) => {
    throw new Error(error.message);
  });
}

/** A scripted agent that runs `script` in its box, writes `files` and offers them. */
export function scriptedAgent(files, script = 'true') {
  const outputs = [];
  const ask = async ({ box, prompt, onUsage }) => {
    const { output } = await box.run({ program: 'sh', args: ['-c', script] });
    outputs.push(`${output}\n${JSON.stringify(prompt)}`);
    for (const [file, input] of Object.entries(files)) {
      await box.run({ program: 'tee', args: [file], input });
    }
    onUsage({ inputTokens: 10, outputTokens: 5, costUsd: 0.25 });
    const decision = Object.keys(files).length > 0 ? 'fix' : 'defer';
    return { ...fixReply({ decision }), conversation: '1' };
  };
  return { name: 'scripted', ask, outputs };
}
