import type { IncomingMessage, ServerResponse } from 'node:http';
import { ApiError, mistake } from './errors.ts';
import type { Fault } from './faults.ts';
import { parsePayload, readBytes } from './request-body.ts';
import { type Call, interactionOf, ROUTES, type RouteName } from './routes.ts';
import type { World } from './world.ts';

export interface Request {
  method: string;
  /** Without the version and the query, such as `/channels/123/messages`. */
  path: string;
  route: RouteName | undefined;
}

export interface LoggedRequest extends Request {
  status: number;
  code?: number;
}

/** A second opinion on each request. Any problem that it returns has the request refused. */
export type Inspect = (request: Request & { body: unknown }) => string[];

const PREFIX = '/api/v10';

const MATCHERS = (Object.keys(ROUTES) as RouteName[]).map((route: RouteName): [RouteName, RegExp] => [
  route,
  new RegExp(`^${ROUTES[route][0].replace(/:(\w+)/g, '(?<$1>[^/]+)')}$`),
]);

function match(line: string): { route?: RouteName; params: Call['params'] } {
  for (const [route, pattern] of MATCHERS) {
    const found = pattern.exec(line);
    if (found) return { route, params: found.groups ?? {} };
  }
  return { params: {} };
}

function answer(response: ServerResponse, status: number, body: unknown): void {
  if (body === undefined) response.writeHead(status).end();
  // discord.js reads a body as JSON only under this content type.
  else response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

/** The HTTP side: authorises, routes and records each request, and springs the faults. */
export class Rest {
  readonly requests: LoggedRequest[] = [];
  readonly mistakes: string[] = [];
  readonly faults: Fault[] = [];

  constructor(
    private readonly world: World,
    private readonly inspect: Inspect | undefined,
  ) {}

  async handle(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const [address = '', query = ''] = (incoming.url ?? '').split('?');
    const method = incoming.method ?? 'GET';
    const path = (address.startsWith(PREFIX) ? address.slice(PREFIX.length) : address).replace('%40', '@');
    const line = `${method} ${path}`;
    const { route, params } = match(line);
    const request = { method, path, route };
    const interaction = interactionOf(this.world, params.token);
    try {
      const bytes = await readBytes(incoming);
      const arrivedAt = performance.now();
      const fault = this.faults.find((each: Fault): boolean => each.strikes(route, line));
      if (interaction && (fault || this.world.down)) interaction.disturbed = true;
      if (this.world.down) throw new ApiError(503, 0, '503: Service Unavailable');
      if (fault && !fault.failure.after) throw fault.raise(response);
      if (!route) throw new ApiError(404, 0, '404: the local Discord has no such route', true);
      if (!params.token && !this.world.accepts(/^Bot (.+)/.exec(incoming.headers.authorization ?? '')?.[1])) {
        throw new ApiError(401, 0, '401: Unauthorized');
      }
      const { body, uploads } = await parsePayload(bytes, incoming.headers['content-type']);
      const problems = this.inspect?.({ ...request, body });
      if (problems?.length) throw mistake(50035, problems.join('; '));
      const result = ROUTES[route][1]({ world: this.world, params, query, body, uploads, arrivedAt });
      if (fault) throw fault.raise(response);
      const status = result === undefined ? 204 : 200;
      this.requests.push({ ...request, status });
      answer(response, status, result);
    } catch (thrown) {
      // A bot that was killed in mid-request leaves nobody to answer.
      if (!incoming.complete) return;
      const error =
        thrown instanceof ApiError ? thrown : new ApiError(500, 0, `The local Discord failed: ${thrown}`, true);
      if (interaction) interaction.refusal = `Its ${route} was refused: ${error.message}`;
      this.#refuse(request, error, response);
    }
  }

  #refuse(request: Request, { status, code, message, isMistake }: ApiError, response: ServerResponse): void {
    this.requests.push({ ...request, status, code });
    if (isMistake) this.mistakes.push(`${request.route ?? `${request.method} ${request.path}`}: ${code} ${message}`);
    const limit = status === 429 && {
      retry_after: Number(response.getHeader('retry-after')),
      global: response.hasHeader('x-ratelimit-global'),
    };
    answer(response, status, { code, message, ...limit });
  }
}
