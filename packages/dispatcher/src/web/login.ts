import { createHmac, randomBytes } from 'node:crypto';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import type { Logins } from '../dispatch.js';
import { isSameSecret } from './same-secret.js';

const COOKIE = 'bugbot-login';
const LOGIN_SECONDS = 7 * 24 * 3600;

/** Refuses a write that a browser sends for another origin, such as another port of this host. */
export const sameOriginOnly: MiddlewareHandler = async (c, next) => {
  const [site, origin] = [c.req.header('sec-fetch-site'), c.req.header('origin')];
  const isOwn = site
    ? site === 'same-origin'
    : origin === undefined || origin.replace(/^https?:\/\//, '') === c.req.header('host');
  if (c.req.method === 'GET' || isOwn) return next();
  return c.json({ error: 'A request from another site is refused.' }, 403);
};

export function dashboardLogin(token: string, logins: Logins, now: () => Date) {
  /** A digest, so that the database holds nothing to log in with, and a new token ends every login. */
  const keyOf = (cookie: string) => createHmac('sha256', token).update(cookie).digest('hex');

  const routes = new Hono()
    .post('/login', async (c) => {
      const given = new URLSearchParams(await c.req.text()).get('token') ?? '';
      if (!isSameSecret(given.trim(), token)) return c.redirect('/login#wrong', 303);
      const cookie = randomBytes(32).toString('hex');
      const until = new Date(now().getTime() + LOGIN_SECONDS * 1000);
      await logins.start(keyOf(cookie), until);
      setCookie(c, COOKIE, cookie, {
        httpOnly: true,
        sameSite: 'Strict',
        maxAge: LOGIN_SECONDS,
        secure: c.req.header('origin')?.startsWith('https:'),
      });
      return c.redirect('/', 303);
    })
    .post('/logout', async (c) => {
      const cookie = getCookie(c, COOKIE);
      if (cookie) await logins.end(keyOf(cookie));
      deleteCookie(c, COOKIE);
      return c.redirect('/login', 303);
    });

  async function isLoggedIn(c: Context): Promise<boolean> {
    const bearer = /^bearer +(.+)$/i.exec(c.req.header('authorization') ?? '')?.[1];
    if (bearer) return isSameSecret(bearer, token);
    const cookie = getCookie(c, COOKIE);
    return cookie ? logins.isOpen(keyOf(cookie)) : false;
  }

  const required: MiddlewareHandler = async (c, next) => {
    if (await isLoggedIn(c)) return next();
    const error = 'Log in, or send the dashboard token as a bearer token.';
    return c.json({ error }, 401, { 'www-authenticate': 'Bearer' });
  };

  return { routes, isLoggedIn, required };
}
