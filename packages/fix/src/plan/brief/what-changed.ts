import { safeLine, type CrashEvent, type Issue } from '@bugbot/core/internal';
import type { RecentChange, RecentChanges } from '@bugbot/prompt-builder/internal';
import type { Commit, History } from '@bugbot/workspace/internal';
import { crashFiles } from '../../issues/crash-files.js';
import { numberIn, stackLines, type StackLine } from './stack-lines.js';

const MAX_IN_RELEASE = 20;
const MAX_SUSPECTS = 5;
const MAX_SUBJECT_LENGTH = 100;
const MAX_VERSION_LENGTH = 80;

interface MappedRelease {
  version: string;
  commit: string;
}

export interface Leads {
  history: History;
  base: string;
  /** The commit of the event's own release. */
  released: string | null;
  releases: { first: MappedRelease; previous: MappedRelease } | null;
  suspects: string[];
}

/** The commits that may have brought a crash. Undefined where none is known. */
export async function whatChanged(
  leads: Leads,
  { issue, event }: { issue: Issue; event: CrashEvent },
  secrets: readonly string[],
): Promise<RecentChanges | undefined> {
  const { history, releases } = leads;
  const files = crashFiles(event);
  const [inRelease, suspected, blamed] = await Promise.all([
    releases
      ? history.touching(releases.previous.commit, releases.first.commit, files, MAX_IN_RELEASE)
      : [],
    Promise.all(leads.suspects.slice(0, MAX_SUSPECTS).map((hash) => history.change(hash))),
    Promise.all(stackLines(event).map((place) => blame(leads, place))),
  ]);
  const suspects = suspected.filter((commit) => commit !== null);
  const writers = blamed.filter((one) => one !== null);
  const named = [...suspects, ...inRelease];
  // Beside better leads, blame only ranks them.
  const found = named.length > 0 ? named : writers.map(({ commit }) => commit);
  if (found.length === 0) return undefined;

  const describe = async ({ id, author, message }: Commit): Promise<RecentChange> => {
    const isInFirstRelease = inRelease.some((commit) => commit.id === id);
    return {
      commit: id,
      date: author.date.toISOString().slice(0, 10),
      subject: await safeLine(message.split('\n', 1).join(), secrets, MAX_SUBJECT_LENGTH),
      isInFirstRelease,
      isSuspect: suspects.some((commit) => commit.id === id),
      wrote: writers.find(({ commit }) => commit.id === id)?.place ?? null,
      isLater: !isInFirstRelease && author.date > new Date(issue.firstSeen ?? NaN),
    };
  };
  const distinct = new Map(found.map((commit) => [commit.id, commit]));
  const commits = await Promise.all([...distinct.values()].map(describe));
  const name = ({ version }: MappedRelease) => safeLine(version, secrets, MAX_VERSION_LENGTH);
  return {
    releases:
      releases && inRelease.length > 0
        ? { first: await name(releases.first), previous: await name(releases.previous) }
        : null,
    commits: commits.sort((one, other) => weight(other) - weight(one)),
  };
}

/** The commit that probably brought the crash. */
export function likelyCause(changes: RecentChanges | undefined): RecentChange | undefined {
  return changes?.commits.find(({ isLater }) => !isLater);
}

/** Each sign outweighs all that follow it. */
function weight({ isLater, isInFirstRelease, isSuspect, wrote }: RecentChange): number {
  const signs = [!isLater, isInFirstRelease, isSuspect, wrote !== null];
  return signs.reduce((sum, holds) => sum * 2 + Number(holds), 0);
}

/** In the code that ran where its history is here, since the line may have been rewritten since. */
async function blame({ history, released, base }: Leads, place: StackLine) {
  for (const at of new Set([released ?? base, base])) {
    // A number alone means nothing in a later commit than the one that ran.
    if (released !== null && at !== released && place.code === null) break;
    const line = numberIn(await history.readText(at, place.path), place);
    const commit = line === null ? null : await history.blame(at, place.path, line);
    if (commit) return { commit, place: `${place.path}:${place.line}` };
  }
  return null;
}
