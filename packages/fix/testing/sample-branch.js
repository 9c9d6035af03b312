import { OutFolder } from '@bugbot/core';
import { writeText } from '@bugbot/core/internal';
import { createCommits } from '@bugbot/git-publisher';
import { DEFAULT_HOST } from '@bugbot/git-publisher/internal';
import { Budget } from '@bugbot/sandbox';
import { SampleRepository, temporaryFolder } from '@bugbot/testkit';
import { Repository } from '@bugbot/workspace';
import { PullBranch } from '../src/follow-up/branch/pull-branch.js';
import { noteChange } from '../src/publish/note-change.js';
import { propose } from '../src/publish/propose.js';

const RUN = '2026-03-04T05:06:07.000Z';
const SETTINGS = {
  period: '24h',
  concurrency: 1,
  attempts: 1,
  issueTimeoutMs: 120_000,
  testTimeoutMs: 120_000,
  minEvidence: 'tested',
  additionalInstructions: null,
  protectedPaths: [],
  maxChangedFiles: 30,
  maxChangedLines: 1000,
};

export const toPatch = (files) => Object.entries(files).map((file) => writeText(...file));
export const notePathOf = (shortId) => `.bugbot/shop/${shortId}.md`;

function resultOf(shortId, files, findings = `What is wrong in ${shortId}.`) {
  const analysis = { findings, proposedSolution: 'Cure it.', risks: 'None.', risk: 'low' };
  const proof = { evidence: 'tested', test: null, suite: null, checks: [], caveats: [] };
  const testFiles = Object.keys(files ?? {}).filter((file) => file.startsWith('test/'));
  const outcome = files
    ? { outcome: 'fixed', proof, challenge: 'held', testFiles }
    : { outcome: 'deferred', cause: 'agent' };
  return {
    issue: { shortId, project: 'shop', title: 'It crashes', id: null, url: null, events: null },
    event: null,
    verdict: { shortId, reason: 'A cause.', analysis, patchFile: null, ...outcome },
  };
}

/** A branch as the fix job writes it, in a repository where a person works too. */
export class SampleBranch {
  #pushes = 0;

  /** `changes` has, for each commit, its short ids joined by spaces and its files; null defers. */
  static async create(files, changes) {
    const sample = new SampleBranch();
    const desk = (sample.desk = SampleRepository.create(files));
    const [scratch, env] = [temporaryFolder(), { PATH: process.env.PATH }];
    const repository = await Repository.open({ dir: desk.dir, scratch, env });
    sample.context = {
      ...{ repository, secrets: [], now: () => new Date(), signal: new AbortController().signal },
      out: await OutFolder.open(temporaryFolder(), []),
      budget: new Budget({ maxCostUsd: 1, maxTokens: 1e6 }),
      settings: SETTINGS,
      onProgress: () => undefined,
    };
    const entries = Object.entries(changes).map(([ids, own]) => [ids.split(' '), own]);
    const results = entries.flatMap(([ids, own]) => ids.map((id) => resultOf(id, own)));
    const fixes = entries.flatMap(([shortIds, own]) =>
      own ? { shortIds, subject: null, patch: toPatch(own) } : [],
    );
    const base = await repository.head();
    const plan = { base: { commit: base, branch: 'main' }, startedAt: RUN, publish: 'pr' };
    const [{ commits }] = await propose(sample.context, plan, { results, changes: fixes });
    const ids = await createCommits(repository, { base, commits, date: new Date(RUN) });
    await sample.#checkOut(ids.at(-1));
    return sample;
  }

  read() {
    const [head, baseTip] = this.desk.lines('rev-parse', 'HEAD', 'main');
    return PullBranch.read(this.context.repository, { head, baseTip });
  }

  /** A new note for a fix. */
  note(shortId, findings) {
    const facts = { tree: this.desk.git('rev-parse', 'HEAD'), date: RUN };
    return noteChange(this.context, facts, resultOf(shortId, {}, findings));
  }

  /** Does the edits again on the head, as the publish stage does, and checks the result out. */
  async push({ edits }, notes = []) {
    const branch = await (await this.read()).replay(edits, async () => null);
    let { parent, commits } = await branch.commits(notes);
    for (const { kind, shortIds, tree, merged, ...old } of commits) {
      const named = kind === 'drop' ? [] : shortIds.map((id) => `Bugbot-Issue: ${id}`);
      const trailers = [...named, 'Bugbot-Task: comment-1'].join('\n');
      const message = old.message ?? `${[kind, ...shortIds].join(' ')}\n\n${trailers}`;
      const by = { author: DEFAULT_HOST.commitAuthor, date: new Date(RUN) };
      const otherParents = merged ? [merged] : [];
      parent = await this.context.repository.commit({ tree, parent, otherParents, message, ...by });
    }
    await this.#checkOut(parent);
    return this.read();
  }

  moveMain(files) {
    this.desk.git('checkout', '--quiet', 'main');
    const commit = this.desk.commit('Move on', files);
    this.desk.git('checkout', '--quiet', '-');
    return commit;
  }

  /** A person adds `files` to the last commit. */
  amend(files) {
    this.desk.commit('More', files);
    this.desk.git('reset', '--soft', 'HEAD~');
    this.desk.git('commit', '--amend', '--no-edit');
  }

  /** Null where the head has no such file. */
  file(path) {
    return this.desk.git('ls-tree', 'HEAD', path) ? this.desk.read('HEAD', path) : null;
  }

  /** Of the commits that the head adds to main. */
  subjects() {
    return this.desk.lines('log', '--reverse', '--topo-order', '--format=%s', 'main..HEAD');
  }

  async #checkOut(commit) {
    const name = `push-${++this.#pushes}`;
    await this.context.repository.createLocalBranch(name, commit);
    this.desk.git('checkout', '--quiet', name);
  }
}
