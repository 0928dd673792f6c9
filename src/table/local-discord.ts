import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server as HttpServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { type Failure, Fault } from './faults.ts';
import { BOT, newId } from './ids.ts';
import type { Command } from './option-types.ts';
import { type Inspect, type LoggedRequest, Rest } from './rest.ts';
import type { RouteName } from './routes.ts';
import { Server } from './server.ts';
import { World } from './world.ts';

export interface Options {
  /** Any free one by default. */
  port?: number;
  token?: string;
  inspect?: Inspect;
  /** The time allowed for a first response: Discord's 3 seconds by default. */
  deadlineMs?: number;
  /** How many of its newest messages a channel keeps beside the pinned ones: all by default. */
  history?: number;
}

/** What answers at the addresses that are not Discord's. */
interface Site {
  serve(path: string, response: ServerResponse): void;
  accept(socket: WebSocket): void;
}

const SOCKET_LIMIT = 32 * 1024 * 1024;

function pathOf(request: IncomingMessage): string {
  return request.url?.split('?')[0] ?? '';
}

/** A stand-in for Discord on loopback, which refuses what the real one refuses and can be made to fail. */
export class LocalDiscord {
  readonly world: World;
  /** The value for discord.js's `rest.api`. */
  readonly apiUrl: string;
  readonly token: string;
  readonly applicationId: string = BOT.id;
  site: Site | undefined;
  readonly #rest: Rest;
  readonly #hosts: string[];
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: SOCKET_LIMIT });

  static async start(options: Options = {}): Promise<LocalDiscord> {
    // Idle connections stay open: closing one just as the bot reuses it would be a fault that nobody asked for.
    const http = createServer({ keepAliveTimeout: 0 }).listen(options.port ?? 0, '127.0.0.1');
    await once(http, 'listening');
    const address = http.address();
    if (!address || typeof address === 'string') throw new TypeError('The server has no port.');
    return new LocalDiscord(http, new URL(`http://127.0.0.1:${address.port}`), options);
  }

  private constructor(
    private readonly http: HttpServer,
    { origin, host }: URL,
    { token, inspect, deadlineMs = 3000, history = Infinity }: Options,
  ) {
    this.token = token ?? `${Buffer.from(BOT.id).toString('base64url')}.local.${randomBytes(24).toString('base64url')}`;
    this.apiUrl = `${origin}/api`;
    this.world = new World({ origin, token: this.token, deadlineMs, history });
    this.#rest = new Rest(this.world, inspect);
    this.#hosts = [host, host.replace('127.0.0.1', 'localhost')];
    http.on('request', (request: IncomingMessage, response: ServerResponse): void => this.#serve(request, response));
    http.on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer): void =>
      this.#upgrade(request, socket, head),
    );
  }

  /** Keeps out other sites open in the same browser, those that point their own name at loopback included. */
  #isOwn({ headers: { host = '', origin } }: IncomingMessage): boolean {
    return this.#hosts.includes(host) && (origin === undefined || origin === `http://${host}`);
  }

  #serve(request: IncomingMessage, response: ServerResponse): void {
    const path = pathOf(request);
    if (!this.#isOwn(request)) response.writeHead(403).end(`Open ${this.world.settings.origin} directly.`);
    else if (path.startsWith('/api/')) void this.#rest.handle(request, response);
    else if (path.startsWith('/attachments/')) this.world.cdn.serve(path, response);
    else if (this.site) this.site.serve(path, response);
    else response.writeHead(404).end();
  }

  #upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    socket.on('error', (): unknown => socket.destroy());
    const taker = pathOf(request) === '/gateway' ? this.world.gateway : this.site;
    if (!taker || !this.#isOwn(request)) socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
    else if (this.world.down) socket.end('HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n\r\n');
    else this.#sockets.handleUpgrade(request, socket, head, (opened: WebSocket): void => taker.accept(opened));
  }

  addServer(name: string = 'A server', id: string = newId()): Server {
    const server = new Server(this.world, name, id);
    this.world.servers.set(id, server);
    server.inviteBot();
    return server;
  }

  /** The global commands. A server's own are in its `registry`. */
  get commands(): Command[] {
    return this.world.registry.commands;
  }

  get requests(): LoggedRequest[] {
    return this.#rest.requests;
  }

  /** The refused requests that were the bot's own fault, a line each. A test expects none. */
  get mistakes(): string[] {
    return this.#rest.mistakes;
  }

  /** A bot is connected, and commands are registered. */
  get isReady(): boolean {
    const { gateway, servers } = this.world;
    const hasCommands = (server: Server): boolean => server.forms.length > 0;
    return gateway.connected && (this.commands.length > 0 || [...servers.values()].some(hasCommands));
  }

  async ready(timeoutMs: number = 20_000): Promise<void> {
    await this.world.until(
      (): true | undefined => this.isReady || undefined,
      timeoutMs,
      (): string => ['No bot connected and registered its commands.', ...this.mistakes].join('\n'),
    );
  }

  /** Fails the next request to a route, or the next whose `METHOD /path` matches. */
  failNext(target: RouteName | RegExp, failure: Failure = {}): Fault {
    const fault = new Fault(target, failure);
    this.#rest.faults.push(fault);
    return fault;
  }

  /** The next interactions each reach the bot twice. */
  deliverTwice(interactions: number = 1): void {
    this.world.gateway.echoes = interactions;
  }

  /** What happens before the bot is back is replayed when it resumes. */
  dropGateway(closeCode?: number): void {
    this.world.gateway.drop(closeCode);
  }

  revokeToken(): void {
    this.world.tokenRevoked = true;
    this.dropGateway(4004);
  }

  /** As if 15 minutes had passed for every interaction so far. */
  expireInteractions(): void {
    this.world.interactions.clear();
  }

  /** Everything answers 503 until the returned function is called. */
  outage(): () => void {
    this.world.down = true;
    this.dropGateway();
    return (): void => {
      this.world.down = false;
    };
  }

  async close(): Promise<void> {
    const closed = once(this.http.close(), 'close');
    for (const socket of this.#sockets.clients) socket.terminate();
    this.http.closeAllConnections();
    await closed;
  }
}
