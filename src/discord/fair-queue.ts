// Shares the one thread: servers take turns, and so do the people in each. With no crowd, work starts at once.

/** Answers being drawn or sent at one time. More wait, and are not refused. */
const MOST_RUNNING = { user: 8, server: 64 };
/** Far more than a person can send in the three seconds for which Discord waits. */
const MOST_WAITING = 100;

/** It must not reject. */
export type Job = () => Promise<void>;

interface UserLine {
  running: number;
  waiting: Job[];
}

interface ServerLine {
  running: number;
  users: Map<string, UserLine>;
}

/** A map keeps its order, so this is the back of the line. */
function toBack<T>(lines: Map<string, T>, key: string, line: T): void {
  lines.delete(key);
  lines.set(key, line);
}

export class FairQueue {
  readonly #servers = new Map<string, ServerLine>();
  #waiting = 0;
  /** One job starts in each turn of the event loop, so that a flood is read, and sorted, before it is served. */
  #resting = false;
  #onIdle: (() => void) | undefined;

  /** False if that person already has too much waiting. */
  add(serverId: string, userId: string, job: Job): boolean {
    const server = this.#servers.get(serverId) ?? { running: 0, users: new Map<string, UserLine>() };
    const user = server.users.get(userId) ?? { running: 0, waiting: [] };
    if (user.waiting.length >= MOST_WAITING) return false;
    this.#servers.set(serverId, server);
    server.users.set(userId, user);
    user.waiting.push(job);
    this.#waiting++;
    this.#serve();
    return true;
  }

  /** Resolves when nothing is waiting or running. */
  idle(): Promise<void> {
    return new Promise((resolve) => {
      this.#onIdle = resolve;
      if (this.#servers.size === 0) resolve();
    });
  }

  #serve(): void {
    if (this.#resting || this.#waiting === 0) return;
    for (const [serverId, server] of this.#servers) {
      if (server.running >= MOST_RUNNING.server) continue;
      for (const [userId, user] of server.users) {
        const job = user.running < MOST_RUNNING.user && user.waiting.shift();
        if (!job) continue;
        toBack(this.#servers, serverId, server);
        toBack(server.users, userId, user);
        this.#rest();
        this.#waiting--;
        server.running++;
        user.running++;
        void job().finally(() => {
          server.running--;
          if (--user.running + user.waiting.length === 0) server.users.delete(userId);
          if (server.users.size === 0) this.#servers.delete(serverId);
          if (this.#servers.size === 0) this.#onIdle?.();
          this.#serve();
        });
        return;
      }
    }
  }

  #rest(): void {
    this.#resting = true;
    setImmediate(() => {
      this.#resting = false;
      this.#serve();
    });
  }
}
