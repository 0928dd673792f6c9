import { randomUUID } from 'node:crypto';
import type { RawData, WebSocket } from 'ws';
import * as z from 'zod';
import { BOT } from './ids.ts';
import type { Server } from './server.ts';
import type { World } from './world.ts';

const OP = { heartbeat: 1, identify: 2, resume: 6, invalidSession: 9, hello: 10, heartbeatAck: 11 } as const;
const CLOSE = { unknown: 4000, undecodable: 4002, badToken: 4004, privilegedIntent: 4014 } as const;
const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);
const REPLAYABLE_EVENTS = 1000;

const frame = z.object({ op: z.int(), d: z.unknown() });
const identify = z.object({ token: z.string(), intents: z.int() });
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });

class Session {
  readonly id = randomUUID();
  readonly #sent = new Map<number, string>();
  #sequence = 0;

  constructor(public socket: WebSocket | undefined) {}

  send(event: string, json: string): void {
    const text = `{"op":0,"s":${++this.#sequence},"t":"${event}","d":${json}}`;
    this.#sent.set(this.#sequence, text);
    this.#sent.delete(this.#sequence - REPLAYABLE_EVENTS);
    this.socket?.send(text);
  }

  /** Replays what the bot missed, unless that is too long ago. */
  resume(socket: WebSocket, seen: number): boolean {
    if (seen < this.#sequence - REPLAYABLE_EVENTS) return false;
    this.socket = socket;
    for (const [sequence, text] of this.#sent) if (sequence > seen) socket.send(text);
    this.send('RESUMED', '{}');
    return true;
  }
}

/** The websocket side: sessions, heartbeats, and events in order. */
export class Gateway {
  /** How often a bot has logged in. Discord resets the token of one that does so 1,000 times in a day. */
  identifies = 0;
  /** How many of the coming interactions arrive twice. */
  echoes = 0;
  readonly #sessions = new Map<string, Session>();

  constructor(private readonly world: World) {}

  get url(): string {
    return `${this.world.settings.origin.replace('http', 'ws')}/gateway`;
  }

  get connected(): boolean {
    for (const session of this.#sessions.values()) if (session.socket) return true;
    return false;
  }

  dispatch(event: string, data: object): void {
    const json = JSON.stringify(data);
    for (const session of this.#sessions.values()) session.send(event, json);
  }

  /** Closes every connection. Events are kept for a resume. */
  drop(code: number = CLOSE.unknown): void {
    for (const session of this.#sessions.values()) {
      session.socket?.close(code);
      session.socket = undefined;
    }
    this.world.emit('change');
  }

  accept(socket: WebSocket): void {
    socket.on('error', (): void => socket.terminate());
    socket.on('close', (code: number): void => this.#closed(socket, code));
    socket.on('message', (data: RawData): void => {
      try {
        this.#receive(socket, frame.parse(JSON.parse(String(data))));
      } catch {
        socket.close(CLOSE.undecodable);
      }
    });
    socket.send(JSON.stringify({ op: OP.hello, d: { heartbeat_interval: 41_250 } }));
  }

  #receive(socket: WebSocket, { op, d }: z.infer<typeof frame>): void {
    if (op === OP.heartbeat) socket.send(JSON.stringify({ op: OP.heartbeatAck }));
    else if (op === OP.identify) this.#identify(socket, identify.parse(d));
    else if (op === OP.resume) this.#resume(socket, resume.parse(d));
  }

  #identify(socket: WebSocket, { token, intents }: z.infer<typeof identify>): void {
    this.identifies++;
    if (!this.world.accepts(token)) {
      socket.close(CLOSE.badToken, 'Authentication failed.');
      return;
    }
    if (intents & PRIVILEGED_INTENTS) {
      socket.close(CLOSE.privilegedIntent, 'Disallowed intent(s).');
      return;
    }
    for (const old of this.#sessions.values()) if (!old.socket) this.#sessions.delete(old.id);
    const session = new Session(socket);
    this.#sessions.set(session.id, session);
    const servers = [...this.world.servers.values()].filter((each: Server): boolean => each.hasBot);
    const ready = {
      v: 10,
      user: BOT,
      guilds: servers.map((each: Server): object => ({ id: each.id, unavailable: true })),
      application: { id: BOT.id, flags: 0 },
      session_id: session.id,
      resume_gateway_url: this.url,
    };
    session.send('READY', JSON.stringify(ready));
    for (const server of servers) if (server.available) session.send('GUILD_CREATE', JSON.stringify(server));
    this.world.emit('change');
  }

  #resume(socket: WebSocket, { token, session_id, seq }: z.infer<typeof resume>): void {
    if (!this.world.accepts(token)) {
      socket.close(CLOSE.badToken, 'Authentication failed.');
      return;
    }
    if (this.#sessions.get(session_id)?.resume(socket, seq)) this.world.emit('change');
    else socket.send(JSON.stringify({ op: OP.invalidSession, d: false }));
  }

  #closed(socket: WebSocket, code: number): void {
    for (const session of this.#sessions.values()) {
      if (session.socket !== socket) continue;
      session.socket = undefined;
      if (code === 1000 || code === 1001) this.#sessions.delete(session.id);
    }
    this.world.emit('change');
  }
}
