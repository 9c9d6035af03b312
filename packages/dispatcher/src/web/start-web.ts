import { once } from 'node:events';
import { createServer } from 'node:http';
import { BugbotError, messageOf, type OnProgress } from '@bugbot/core/internal';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { secureHeaders } from 'hono/secure-headers';
import { getMimeType } from 'hono/utils/mime';
import { brokerRoutes } from '../broker/broker-routes.js';
import type { ServeConfig } from '../config/serve-schema.js';
import type { Dispatch } from '../dispatch.js';
import { embedded } from '../embedded.generated.js';
import { apiRoutes } from './api-routes.js';
import { dashboardLogin, sameOriginOnly } from './login.js';
import { metricsText } from './metrics.js';
import { overviewRoutes } from './overview-routes.js';
import { webhookRoutes } from './webhook-routes.js';

const MAX_FORM_BYTES = 16 * 1024;
const REQUEST_TIMEOUT_MS = 30_000;
const DRAIN_MS = 1000;
const ASSETS = new Map(
  Object.entries(embedded).filter(([name]) => /^dashboard.*\.(js|css|svg)$/.test(name)),
);

type WebSettings = Pick<ServeConfig, 'host' | 'port' | 'webhooks' | 'broker'> & {
  dashboardToken: string;
};

interface World {
  now: () => Date;
  onProgress: OnProgress;
}

/** Serves the webhooks, the broker, the dashboard and its API. */
export async function startWeb(
  dispatch: Dispatch,
  settings: WebSettings,
  world: World,
): Promise<{ url: string; close(): Promise<void> }> {
  const { host } = settings;
  const app = routes(dispatch, settings, world);
  const listener = getRequestListener((request) => app.fetch(standardRequest(request)), {
    overrideGlobalObjects: false,
    // It would close a connection that was announced as kept, and lose the next request on it.
    autoCleanupIncoming: false,
  });
  const server = createServer({ requestTimeout: REQUEST_TIMEOUT_MS }, (request, response) => {
    // What is left of a refused body is thrown away, until the request's timeout at the most.
    response.once('finish', () => request.removeAllListeners('data').resume());
    void listener(request, response);
  });
  await once(server.listen(settings.port, host), 'listening').catch((cause: unknown) => {
    const message = `bugbot cannot listen on ${host}, port ${settings.port} (${messageOf(cause)}). Choose others with --host and --port.`;
    throw new BugbotError('setup', message, { cause });
  });
  const address = server.address();
  const port = typeof address === 'object' && address ? address.port : settings.port;
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${port}`,
    async close() {
      const drain = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
      await once(server.close(), 'close');
      clearTimeout(drain);
    },
  };
}

/** Hono copies a chunked request to limit its body, and the adapter's own Request class cannot be copied. */
function standardRequest({ url, method, headers, body }: Request): Request {
  return new Request(url, { method, headers, body, duplex: 'half' });
}

function routes(dispatch: Dispatch, settings: WebSettings, world: World) {
  const login = dashboardLogin(settings.dashboardToken, dispatch.logins, world.now);
  const self = ["'self'"];
  const app = new Hono()
    .onError((error, c) => {
      world.onProgress({ type: 'warning', message: `A request failed: ${messageOf(error)}` });
      return c.json({ error: "The request failed. bugbot's log says why." }, 500);
    })
    .get('/health', (c) => c.json({ status: 'ok' }))
    .route('/webhooks', webhookRoutes(dispatch, settings.webhooks, world.now));
  if (settings.broker) app.route('/', brokerRoutes(settings.broker, world));

  return app
    .use(
      secureHeaders({
        contentSecurityPolicy: { defaultSrc: self, formAction: self, frameAncestors: ["'none'"] },
        // With no referrer, a form's origin is sent as `null`.
        referrerPolicy: 'same-origin',
        strictTransportSecurity: false,
      }),
      sameOriginOnly,
      bodyLimit({
        maxSize: MAX_FORM_BYTES,
        onError: (c) => c.json({ error: 'The body is too large.' }, 413),
      }),
      async (c, next) => {
        c.header('cache-control', 'no-store');
        await next();
      },
    )
    .route('/', login.routes)
    .get('/login', (c) => c.html(embedded['dashboard-login.html']))
    .get('/', async (c) =>
      (await login.isLoggedIn(c)) ? c.html(embedded['dashboard.html']) : c.redirect('/login'),
    )
    .get('/assets/:name', (c) => {
      const name = c.req.param('name');
      const text = ASSETS.get(name);
      return text ? c.body(text, 200, { 'content-type': getMimeType(name) ?? '' }) : c.notFound();
    })
    .get('/metrics', login.required, async (c) =>
      c.body(await metricsText(dispatch), 200, { 'content-type': 'text/plain; version=0.0.4' }),
    )
    .use('/api/*', login.required)
    .route('/api', apiRoutes(dispatch))
    .route('/api', overviewRoutes(dispatch));
}
