import path from 'node:path';
import { folderOf, holds } from '../../../folders.js';
import type { ProjectFiles } from '../../../project-files.js';
import { foldersWith } from '../../manifest-folders.js';
import { isInSourceSet } from '../jvm-files.js';
import { elementsAt, readPom, xmlTextAt, xmlTextsAt, type XmlElement } from './pom.js';

/** A pom.xml that is no other's module, with all that Maven builds from there. */
export interface Reactor {
  dir: string;
  /** The first is the reactor's own. */
  modules: MavenModule[];
}

export interface MavenModule {
  dir: string;
  pom: XmlElement;
  /** Those without which it is not in the reactor. */
  profiles: string[];
}

const USES = ['parent', 'dependencies/dependency', 'profiles/profile/dependencies/dependency'];

export async function findReactors(project: ProjectFiles): Promise<Reactor[]> {
  const poms = new Map<string, XmlElement>();
  const dirs = foldersWith(project, /^pom\.xml$/);
  const texts = await Promise.all(dirs.map((dir) => project.read(path.join(dir, 'pom.xml'))));
  for (const [index, dir] of dirs.entries()) {
    const pom = readPom(texts[index] ?? '');
    if (pom) poms.set(dir, pom);
  }
  const members = new Set(
    [...poms].flatMap(([dir, pom]) => listed(dir, pom).map(({ dir }) => dir)),
  );
  return [...poms]
    .filter(([dir]) => !members.has(dir) && !isInSourceSet(`${dir}/`))
    .map(([dir, pom]) => {
      const modules: MavenModule[] = [{ dir, pom, profiles: [] }];
      for (const parent of modules) {
        for (const each of listed(parent.dir, parent.pom)) {
          const found = poms.get(each.dir);
          if (!found || modules.some((known) => known.dir === each.dir)) continue;
          modules.push({ ...each, pom: found, profiles: [...parent.profiles, ...each.profiles] });
        }
      }
      return { dir, modules };
    });
}

function listed(dir: string, pom: XmlElement): { dir: string; profiles: string[] }[] {
  return [pom, ...elementsAt(pom, 'profiles/profile')].flatMap((holder) =>
    xmlTextsAt(holder, 'modules/module', 'subprojects/subproject')
      .map((name) => path.posix.join(dir, name.replaceAll('\\', '/')))
      .map((name) => ({
        dir: folderOf(name.endsWith('.xml') ? name : path.posix.join(name, 'pom.xml')),
        profiles: holder === pom ? [] : [xmlTextAt(holder, 'id') || 'default'],
      })),
  );
}

export function activeModules({ modules }: Reactor): MavenModule[] {
  return modules.filter(({ profiles }) => profiles.length === 0);
}

export function moduleOf({ modules }: Reactor, file: string): MavenModule | undefined {
  return modules
    .filter(({ dir }) => holds(dir, file))
    .sort((a, b) => b.dir.length - a.dir.length)[0];
}

/** These modules, and all that depend on one or inherit from one, however indirectly. */
export function withDependents({ modules }: Reactor, changed: MavenModule[]): MavenModule[] {
  const found = new Set(changed);
  for (const { pom } of found) {
    const id = xmlTextAt(pom, 'artifactId');
    for (const module of modules) {
      const usedIds = xmlTextsAt(elementsAt(module.pom, ...USES), 'artifactId');
      // An id with a property in it may be any module's.
      if (usedIds.some((used) => used === id || `${used}${id}`.includes('${'))) found.add(module);
    }
  }
  return [...found];
}
