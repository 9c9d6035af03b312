import path from 'node:path';
import type { Environment } from '@bugbot/core';
import type { Variables, VariablesContext } from '../ecosystem.js';
import { chooseJdk, installedJdks, QUICK_START } from './jdks.js';
import { buildAt } from './jvm-builds.js';
import { wantedJava } from './wanted-java.js';

export async function jvmVariables(context: VariablesContext): Promise<Variables> {
  const { sources, dirs, home, isSetUp, outside } = context;
  const build = dirs[0] === undefined ? undefined : await buildAt(sources.project, dirs[0]);
  if (!build) return {};
  const visible = (await installedJdks(sources.env)).filter(
    (each) => outside.includes(each.home) || each.home.startsWith('/usr/'),
  );
  const jdk = chooseJdk(visible, await wantedJava(sources.project, build));
  // Java takes its home folder from the user database, not from HOME.
  const userHome = `-Duser.home=${home}`;
  // The launchers split their options at white space. The JVM itself honours quotes.
  const isOneWord = !/[\s'"*?[]/.test(home);
  const options = [
    QUICK_START,
    ...(isOneWord ? [userHome] : []),
    ...(isSetUp ? proxyOptions(sources.env) : []),
  ].join(' ');
  return {
    path: jdk ? [path.join(jdk.home, 'bin')] : [],
    env: {
      ...(jdk && { JAVA_HOME: jdk.home }),
      ...(!isOneWord && { JAVA_TOOL_OPTIONS: `"${userHome}"` }),
      ...(!isSetUp && { MAVEN_ARGS: '--offline' }),
      MAVEN_OPTS: options,
      GRADLE_OPTS: options,
      GRADLE_USER_HOME: path.join(home, '.gradle'),
    },
  };
}

/** Java does not read the proxy variables. */
function proxyOptions(env: Environment): string[] {
  const variable = (name: string) => env[name] ?? env[name.toUpperCase()] ?? '';
  const proxies = ['http', 'https'].flatMap((scheme) => {
    const address = variable(`${scheme}_proxy`).replace(/^\w+:\/\/|\/$/g, '');
    const [, host, port = '80'] = /^([\w.-]+)(?::(\d+))?$/.exec(address) ?? [];
    return host ? [`-D${scheme}.proxyHost=${host}`, `-D${scheme}.proxyPort=${port}`] : [];
  });
  if (proxies.length === 0) return [];
  const direct = `localhost,127.0.0.1,${variable('no_proxy')}`
    .split(/[\s,]+/)
    .map((host) => host.replace(/^\*?\./, ''))
    .filter((host) => /^[\w.-]+$/.test(host))
    .flatMap((host) => [host, `*.${host}`]);
  return [
    ...proxies,
    `-Dhttp.nonProxyHosts=${direct.join('|')}`,
    '-Daether.connector.http.useSystemProperties=true',
  ];
}
