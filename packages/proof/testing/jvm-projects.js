import { toPatch } from './open-prover.js';

const element = (name, content) => `<${name}>${content}</${name}>`;

/** `group:artifact:version`, as Maven spells it. */
export function coordinates(name) {
  const [group, artifact, version] = name.split(':');
  return element('groupId', group) + element('artifactId', artifact) + element('version', version);
}

export function pom(artifact, ...parts) {
  return `<project><modelVersion>4.0.0</modelVersion>${coordinates(`shop:${artifact}:1`)}${parts.join('\n')}</project>\n`;
}

export function dependencies(...names) {
  return element(
    'dependencies',
    names.map((name) => element('dependency', coordinates(name))).join(''),
  );
}

export function plugins(entries) {
  const all = Object.entries(entries).map(([name, rest]) =>
    element('plugin', coordinates(name) + rest),
  );
  return element('build', element('plugins', all.join('')));
}

/** Runs the first runner once for each of `requests`, in one checkout with these files changed. */
export async function runIn(environment, files, ...requests) {
  const checkout = await environment.open(toPatch(files));
  const { signal } = new globalThis.AbortController();
  const runs = [];
  for (const request of requests) {
    const full = { files: null, watch: [], timeoutMs: 480_000, signal, ...request };
    runs.push(await environment.runners[0].run(checkout.box, full));
  }
  await checkout.close();
  return runs;
}

export function statuses({ tests }) {
  return Object.fromEntries(tests.map(({ name, status }) => [name, status]));
}

/** The tests in which an exception of this type came from `file`. */
export function throwers({ thrown }, type, file) {
  const found = thrown.filter(
    ({ types, frames }) => types.includes(type) && frames[0].file === file,
  );
  return [...new Set(found.map(({ during }) => during.name))].filter(Boolean).sort();
}
