import path from 'node:path';
import { operatorConfig } from '@bugbot/bugbot/internal';
import { resolveOptions } from '@bugbot/config';
import { readServeConfig } from './config/read-serve-config.js';
import type { ServeRequest } from './serve.js';

/**
 * A unit that runs `bugbot serve` as the user `bugbot`, who may write only its home and the state
 * folder. `cli` is the path of Node and that of bugbot's script.
 */
export async function systemdUnit(
  cli: readonly [string, string],
  request: Omit<ServeRequest, 'runCommand' | 'onProgress'>,
): Promise<string> {
  const { config, host, port, workers } = request;
  readServeConfig(null, { host, port, workers }, {});
  // The file may not be written yet, or be the service's alone to read.
  const operatorFile = config
    ? await operatorConfig({ ...request, repo: '.' }).catch(() => null)
    : null;
  const options = resolveOptions({ given: { stateDir: request.stateDir }, env: {}, operatorFile });
  const stateDir = path.resolve(options.stateDir ?? '/var/lib/bugbot');
  const flags = Object.entries({
    config: config && path.resolve(config),
    'state-dir': stateDir,
    ...{ host, port, workers },
    // Anyone can read a unit, and the URL may hold a password.
    'database-url': request.databaseUrl?.replace(/^(?!env:|file:).*/s, 'env:BUGBOT_DATABASE_URL'),
  }).flatMap(([name, value]) => (value === undefined ? [] : [`--${name}`, String(value)]));
  const folders = new Set([path.dirname(cli[0]), '/usr/local/bin', '/usr/bin', '/bin']);
  const command = [...cli, 'serve', ...flags];
  return `[Unit]
Description=bugbot dispatcher
Wants=network-online.target
After=network-online.target

[Service]
User=bugbot
ExecStart=${command.map((word) => quoted(word).replaceAll('$', () => '$$')).join(' ')}
Environment=${quoted(`PATH=${[...folders].join(':')}`)}
Environment=HOME=/var/lib/bugbot
EnvironmentFile=-/etc/bugbot/environment
StateDirectory=bugbot
StateDirectoryMode=0700
WorkingDirectory=/var/lib/bugbot
Restart=on-failure
RestartSec=10
# Only the dispatcher gets SIGTERM, so that it can requeue its runs.
KillMode=mixed
TimeoutStopSec=90
OOMPolicy=continue

NoNewPrivileges=yes
PrivateTmp=yes
ProtectSystem=strict
ProtectHome=read-only
ReadWritePaths=${quoted(stateDir)}
ProtectControlGroups=yes
LockPersonality=yes
RestrictRealtime=yes
# bubblewrap needs namespaces, mount calls, netlink and a /proc with nothing mounted over it. So
# RestrictNamespaces, SystemCallFilter, ProtectKernelTunables, ProtectKernelLogs, ProtectHostname
# and ProcSubset stay off. Node's compiler rules out MemoryDenyWriteExecute.
RestrictAddressFamilies=AF_UNIX AF_INET AF_INET6 AF_NETLINK

[Install]
WantedBy=multi-user.target
`;
}

/** systemd reads C escapes in quotes, and takes % for a specifier. */
function quoted(word: string): string {
  return JSON.stringify(word).replaceAll('%', '%%');
}
