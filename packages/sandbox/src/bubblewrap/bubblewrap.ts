import { existsSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { BugbotError, pickVariables, type Environment } from '@bugbot/core/internal';
import { allowedVariables, CERTIFICATE_VARIABLES } from '../box/allowed-variables.js';
import { BoxFolders } from '../box/box-folders.js';
import { findCheckout } from '../box/checkout-paths.js';
import { hostBox } from '../box/host-box.js';
import type { Command, Sandbox } from '../sandbox.js';
import { BOX_HOME, boxMounts, currentUser, writeReplacementFiles } from './box-layout.js';
import { checkPorts } from './port-sockets.js';
import { probe, workingBwrap } from './probe.js';
import { runBoxed } from './run-boxed.js';
import { systemPaths } from './system-paths.js';
import { baseInterpreter, findToolchains, real } from './toolchains.js';

interface BubblewrapOptions {
  scratch: string;
  env: Environment;
  /** The user's checkout. Every box sees its own checkout at this path, with links resolved. */
  workdir: string;
  /** Variables to pass on besides PATH, the locale, the time zone and the user's name. */
  passEnv?: string[];
  /** Ports on the host's loopback, from 1024 up, that commands reach at the same number. */
  forwardPorts?: number[];
  /** Host paths seen read-only at the same path. A relative one starts at `workdir`. */
  mounts?: string[];
  /** More host folders that stay out of sight, even where they lie in one that is shown. */
  hidden?: string[];
  /** Stops the probe. Each command takes its own. */
  signal?: AbortSignal;
}

/**
 * Contains commands in Linux namespaces: they see their checkout, the system's programs and the
 * toolchains on PATH, and have no network. A bwrap that is missing or cannot start is a `setup`
 * error that says what to do.
 */
export async function bubblewrap(options: BubblewrapOptions): Promise<Sandbox> {
  const { env, scratch, forwardPorts = [] } = options;
  checkPorts(forwardPorts);
  const bwrap = workingBwrap(await probe(env, options.signal));
  const workdir = await findCheckout(options.workdir);
  const mounts = (options.mounts ?? []).map((name) => findMount(workdir, name));
  await mkdir(scratch, { recursive: true });
  const own = [workdir, scratch, env.HOME, currentUser().homedir, env.RUNNER_TEMP];
  const hidden = [...own, ...(options.hidden ?? [])].flatMap((folder) =>
    folder ? real(folder) : [],
  );
  const toolchains = findToolchains(env, hidden);
  const tools = [...(await systemPaths()), ...toolchains.paths];

  return {
    contained: true,
    async open(boxOptions) {
      const box = { ...boxOptions, checkout: await findCheckout(boxOptions.checkout) };
      const { network = false, services = true } = box;
      const folders = await BoxFolders.create(scratch, box.home);
      const layout = {
        box,
        folders,
        workdir,
        hidden,
        tools: [
          ...tools,
          ...baseInterpreter(path.join(box.checkout, '.venv'), hidden),
          ...(network ? networkPaths(env) : []),
        ],
        readable: [...(box.readable ?? []), ...(services ? mounts : [])],
      };
      try {
        await Promise.all([writeReplacementFiles(folders), copyToolVersions(env, folders)]);
        // A bad `shared` or `caches` fails here, not at the first command.
        await boxMounts(layout);
      } catch (error) {
        await folders.remove();
        throw error;
      }
      const settings = {
        bwrap,
        layout,
        ports: services ? forwardPorts : [],
        env: {
          ...toolchains.variables,
          ...allowedVariables(options, box),
          HOME: BOX_HOME,
          TMPDIR: '/tmp',
          ...box.env,
        },
      };
      const run = (command: Command) => runBoxed(settings, command);
      return hostBox(folders, { contained: true, workdir, home: BOX_HOME, run });
    },
  };
}

function findMount(workdir: string, name: string): string {
  const mount = path.resolve(workdir, name);
  if (existsSync(mount)) return mount;
  throw new BugbotError('setup', `mounts names ${mount}, which does not exist. Correct the path.`);
}

function networkPaths(env: Environment): string[] {
  const certificates = Object.values(pickVariables(env, CERTIFICATE_VARIABLES))
    .flatMap((value) => value.split(path.delimiter))
    .filter((name) => path.isAbsolute(name));
  return ['/etc/resolv.conf', ...certificates.map((name) => path.resolve(name))];
}

/** asdf and mise look in HOME for the default version of each tool. */
async function copyToolVersions({ HOME }: Environment, folders: BoxFolders): Promise<void> {
  const name = '.tool-versions';
  const versions = HOME && (await readFile(path.join(HOME, name), 'utf8').catch(() => ''));
  if (versions) await folders.write(name, versions);
}
