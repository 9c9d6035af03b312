import { execa } from 'execa';
import { GIT_ENVIRONMENT, type SampleRepository } from '../sample-repository.js';
import type { Answer, Request } from '../stand-in.js';

/** The repository's path, and the resource in it, of a request of git's smart HTTP protocol. */
export const GIT_PATH = /^\/(.+?)(?:\.git)?(\/info\/refs|\/git-(?:upload|receive)-pack)$/;

export function isPush({ url }: Request): boolean {
  return (url.pathname + url.search).endsWith('git-receive-pack');
}

/** Before a large push, git probes with an empty packet. */
export function sendsPack({ url, bytes }: Request): boolean {
  return url.pathname.endsWith('/git-receive-pack') && bytes.length > '0000'.length;
}

/** The user name and the password. */
export function basicLogin({ headers }: Request): string[] {
  const [, login = ''] = /^basic (.+)$/i.exec(headers.authorization ?? '') ?? [];
  return Buffer.from(login, 'base64').toString().split(':');
}

/** Answers one request of git's smart HTTP protocol. `resource` is such as `/info/refs`. */
export async function serveGit(
  remote: SampleRepository,
  resource: string,
  { method, url, headers, bytes }: Request,
  forHooks: Record<string, string> = {},
): Promise<Answer> {
  const { stdout } = await execa('git', ['http-backend'], {
    input: bytes,
    encoding: 'buffer',
    stripFinalNewline: false,
    reject: false,
    extendEnv: false,
    env: {
      ...GIT_ENVIRONMENT,
      ...forHooks,
      GIT_HTTP_EXPORT_ALL: '1',
      PATH_TRANSLATED: remote.dir + resource,
      QUERY_STRING: url.searchParams.toString(),
      REQUEST_METHOD: method,
      REMOTE_USER: 'x-access-token',
      CONTENT_TYPE: headers['content-type'],
      HTTP_CONTENT_ENCODING: headers['content-encoding'],
      HTTP_GIT_PROTOCOL: headers['git-protocol']?.toString(),
    },
  });
  return readCgiAnswer(Buffer.from(stdout));
}

function readCgiAnswer(output: Buffer): Answer {
  const gap = '\r\n\r\n';
  const end = output.indexOf(gap);
  const fields = output.toString('latin1', 0, end).matchAll(/^([\w-]+): (.*)$/gm);
  const { status = '200', ...headers } = Object.fromEntries(
    Array.from(fields, ([, name = '', value = '']) => [name.toLowerCase(), value]),
  );
  return { status: Number.parseInt(status), headers, body: output.subarray(end + gap.length) };
}
