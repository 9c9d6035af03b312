import { memoize } from '@bugbot/core/internal';
import { readRelease } from '../event/read-event.js';
import { count, fields, text, time, values, type Fields } from '../json/loose-json.js';
import { isBeforeProduction } from './environments.js';
import { isWithheld, type Transport } from '../api/transport.js';

export interface SeenRelease {
  version: string;
  commit: string | null;
  /** The time of its last event. */
  lastSeen: string | null;
}

export interface SentryRelease extends NamedRelease {
  createdAt: string;
  /**
   * The end of its last deploy to the environment, else its first event there, else when it was
   * released or created. Null where it was only deployed elsewhere.
   */
  outSince: string | null;
}

type NamedRelease = Omit<SeenRelease, 'lastSeen'>;

/** An organization's releases, and the commits that they were built from. */
export class ReleaseDirectory {
  readonly #transport: Transport;
  readonly #org: string;
  readonly #askedCommit = memoize((version: string) => this.#fetchCommit(version));
  readonly #recent = memoize((project: string) => this.#fetchRecent(project));

  constructor(transport: Transport, org: string) {
    this.#transport = transport;
    this.#org = org;
  }

  /** With no `environment`, a deploy to any environment counts, except staging and the like. */
  async *list(project: string, environment?: string): AsyncIterable<SentryRelease> {
    const first = await this.#transport.ask({
      path: ['projects', this.#org, project.trim().toLowerCase(), 'releases'],
      query: { environment },
      subject: `the releases of ${project}`,
      scope: 'project:read',
    });
    if (isWithheld(first)) return;
    for await (const item of this.#transport.items(first)) {
      const written = fields(item);
      const release = readRelease(written, null);
      const createdAt = time(written.dateCreated);
      if (!release || createdAt === null) continue;
      const outSince = await this.#outSince(written, release.version, environment);
      yield { ...release, createdAt, outSince };
    }
  }

  /** Sentry is asked once, and only about a version that does not name its commit. */
  async commitOf(version: string): Promise<string | null> {
    if (isNoName(version)) return null;
    return readRelease({}, version)?.commit ?? this.#askedCommit(version);
  }

  /** The project's release before `version`. Beyond its newest page, only one with commits is found. */
  async before(
    version: string,
    project: { slug: string; id: string },
  ): Promise<NamedRelease | null> {
    const recent = await this.#recent(project.slug);
    const index = recent.findIndex((release) => release.version === version);
    const listed = index === -1 ? undefined : recent[index + 1];
    if (listed || isNoName(version)) return listed ?? null;
    const answer = await this.#transport.ask({
      path: ['organizations', this.#org, 'releases', version, 'previous-with-commits'],
      query: { project: project.id },
      subject: 'the release before another',
      scope: 'project:read',
      isOptional: true,
    });
    // Where there is none, Sentry answers `{}`.
    const earlier = isWithheld(answer) ? {} : fields(this.#transport.accept(answer));
    return readRelease(earlier, null);
  }

  async #fetchRecent(project: string): Promise<NamedRelease[]> {
    const answer = await this.#transport.ask({
      path: ['projects', this.#org, project, 'releases'],
      subject: `the releases of ${project}`,
      scope: 'project:read',
      isOptional: true,
    });
    const page = isWithheld(answer) ? [] : values(this.#transport.accept(answer));
    return page.flatMap((written) => readRelease(written, null) ?? []);
  }

  async #outSince(release: Fields, version: string, environment?: string): Promise<string | null> {
    const counts = (deploy: Fields) => {
      const name = text(deploy.environment) ?? '';
      return environment === undefined ? !isBeforeProduction(name) : name === environment;
    };
    const last = fields(release.lastDeploy);
    const finished = time(last.dateFinished);
    if (finished && counts(last)) return finished;
    // Asked for one environment, Sentry gives the first event in that one.
    const firstEvent = environment === undefined ? null : time(release.firstEvent);
    if (!finished && !count(release.deployCount)) {
      return firstEvent ?? time(release.dateReleased) ?? time(release.dateCreated);
    }
    const answer = await this.#transport.ask({
      path: ['organizations', this.#org, 'releases', version, 'deploys'],
      subject: 'the deploys of a release',
      scope: 'project:read',
    });
    const deploys = isWithheld(answer) ? [] : values(this.#transport.accept(answer));
    const ends = deploys.filter(counts).flatMap(({ dateFinished }) => time(dateFinished) ?? []);
    return ends.sort().at(-1) ?? firstEvent;
  }

  async #fetchCommit(version: string): Promise<string | null> {
    const answer = await this.#transport.ask({
      path: ['organizations', this.#org, 'releases', version],
      subject: 'the details of a release',
      scope: 'project:read',
    });
    if (isWithheld(answer)) return null;
    return readRelease(fields(this.#transport.accept(answer)), version)?.commit ?? null;
  }
}

/** No release has such a name, and in a URL it would lead to another route. */
function isNoName(version: string): boolean {
  return /^\.{0,2}$/.test(version);
}
