import { BugbotError, isLoopback, type Environment } from '@bugbot/core/internal';
import { EnvHttpProxyAgent, type Dispatcher } from 'undici';

const CONNECT_TIMEOUT_MS = 5000;

/** Connects to the URL's host, through the proxy that `env` names for it. */
export function proxiedDispatcher({ protocol, hostname }: URL, env: Environment): Dispatcher {
  const variable = protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY';
  // undici reads the process's own environment for any of these that is undefined.
  const read = (name: string) => env[name.toLowerCase()] ?? env[name] ?? '';
  // A company's proxy could not reach a model on this machine.
  const proxy = isLoopback(hostname) ? '' : read(variable);
  const timeout = { timeout: CONNECT_TIMEOUT_MS };
  try {
    return new EnvHttpProxyAgent({
      httpProxy: proxy,
      httpsProxy: proxy,
      noProxy: read('NO_PROXY'),
      connect: timeout,
      proxyTls: timeout,
      requestTls: timeout,
    });
  } catch {
    // The cause would show the address, which may hold a password.
    throw new BugbotError(
      'setup',
      `${variable} is not a proxy's address. Give one such as http://proxy.example.com:3128, or unset it.`,
    );
  }
}
