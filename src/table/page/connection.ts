import { checkFileSize } from '../file-limit.ts';
import type { PageAct, PageFile, Result, ToPage, Update } from '../protocol.ts';

const RETRY_MS = 1000;
const LOST: Result = { error: 'The table is not running. Start it again, and this page will reconnect.' };

export interface Listener {
  opened(): void;
  updated(update: Update): void;
  lost(): void;
}

/** The websocket to the table, which reconnects by itself. */
export class Connection {
  readonly #waiting = new Map<number, (result: Result) => void>();
  #socket: WebSocket;
  #lastId = 0;

  constructor(private readonly listener: Listener) {
    this.#socket = this.#connect();
  }

  ask(act: PageAct): Promise<Result> {
    if (this.#socket.readyState !== WebSocket.OPEN) return Promise.resolve(LOST);
    const id = ++this.#lastId;
    this.#socket.send(JSON.stringify({ id, act }));
    return new Promise((resolve: (result: Result) => void): unknown => this.#waiting.set(id, resolve));
  }

  #connect(): WebSocket {
    const socket = new WebSocket(`ws://${location.host}/table`);
    socket.addEventListener('open', (): void => this.listener.opened());
    socket.addEventListener('message', (event: MessageEvent<string>): void => this.#receive(JSON.parse(event.data)));
    socket.addEventListener('close', (): void => {
      for (const resolve of this.#waiting.values()) resolve(LOST);
      this.#waiting.clear();
      this.listener.lost();
      setTimeout((): void => {
        this.#socket = this.#connect();
      }, RETRY_MS);
    });
    return socket;
  }

  #receive(received: ToPage): void {
    if (received.kind === 'result') {
      this.#waiting.get(received.id)?.(received.result);
      this.#waiting.delete(received.id);
    } else this.listener.updated(received);
  }
}

export function encodeFile(file: File): Promise<PageFile> {
  return new Promise((resolve: (encoded: PageFile) => void, reject: (error: unknown) => void): void => {
    checkFileSize(file.name, file.size);
    const reader = new FileReader();
    reader.onload = (): void => resolve({ name: file.name, base64: String(reader.result).split(',')[1] ?? '' });
    reader.onerror = (): void => reject(new Error(`${file.name} cannot be read. Choose it again.`));
    reader.readAsDataURL(file);
  });
}

export function failure(error: Error): Result {
  return { error: error.message };
}
