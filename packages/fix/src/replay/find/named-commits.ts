import { BugbotError, oneLine } from '@bugbot/core';
import type { Repository } from '@bugbot/workspace';
import type { Commit } from '@bugbot/workspace/internal';

/** The commits that a person named, each once. Throws unless every one is here with its parent. */
export async function namedCommits(repository: Repository, names: string[]): Promise<Commit[]> {
  const commits = new Map<string, Commit>();
  for (const name of names) {
    const refusal = (problem: string) =>
      new BugbotError('setup', `"${oneLine(name, 100)}" ${problem}`);
    const id = await repository.findCommit(name);
    if (id === null) {
      throw refusal(
        `names no single commit in ${repository.root}. Give the id of a fix, as git log shows it, and fetch it if this clone lacks it.`,
      );
    }
    const commit = await repository.readCommit(id);
    const [parent] = commit.parents;
    if (parent === undefined) {
      throw refusal('is the first commit, so there is no code before it. Name a later one.');
    }
    if ((await repository.findCommit(parent)) === null) {
      throw refusal('has no parent in this shallow clone. Run git fetch --unshallow first.');
    }
    commits.set(id, commit);
  }
  return [...commits.values()];
}
