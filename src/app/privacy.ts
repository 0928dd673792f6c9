// Erasing a person or a server: on request, or a while after the server has removed the bot.

import { type Play, tell } from '../engine/game.ts';
import { refuse } from '../refusal.ts';
import { dropOldPages, encountersOf, erasePerson, eraseServers } from '../store/erasure.ts';
import { type App, type Visit, write } from './app.ts';
import { releaseDeparted } from './departed.ts';
import { type Encounter, gmsOf, load } from './encounter.ts';
import { commit } from './steps.ts';

export const DAYS_KEPT = 30;
const DAY_MS = 86_400_000;
const CONFIRM_WITHIN_MS = 10 * 60_000;

/** Live encounters hold names and ids too, so they are read afresh. */
function afterErasing(app: App): void {
  app.live.clear();
  dropOldPages(app.store.db);
}

function carryOn(app: App, encounter: Encounter): void {
  const { row } = encounter;
  commit(app, encounter, undefined, {
    apply(play: Play): void {
      const [character] = releaseDeparted(encounter);
      tell(play, character ? `${character.name} passes to the GM.` : 'Someone leaves the table.');
    },
  });
  // A finished game's channel is left in peace.
  if (row.closedAt !== null) app.store.encounters.update(row, { tracked: row.revision });
}

/** Erases the caller on every server. Returns the names of the open encounters that are left with no GM. */
export function forgetPerson(visit: Visit): string[] {
  const { app, userId } = visit;
  const { db, encounters } = app.store;
  const leaderless = write(visit, () => {
    const joined = encountersOf(db, userId);
    erasePerson(db, userId);
    return joined.flatMap((id) => {
      const row = encounters.byId(id);
      if (!row) return [];
      const encounter = load(app, row);
      carryOn(app, encounter);
      return row.closedAt === null && gmsOf(encounter).length === 0 ? row.name : [];
    });
  });
  afterErasing(app);
  return leaderless;
}

/** `asked` is when the confirmation was shown. An old one must not erase games that its reader never had in mind. */
export function forgetServer(visit: Visit, asked: number): void {
  const { app, serverId } = visit;
  if (app.now() - asked > CONFIRM_WITHIN_MS) refuse('That button has expired. Run /server forget again.');
  write(visit, () => eraseServers(app.store.db, [serverId]));
  afterErasing(app);
}

/** Starts a server's days of grace when it removes the bot, and ends them when it brings the bot back. */
export function notePresence(app: App, serverId: string, present: boolean): void {
  const server = app.store.servers.get(serverId);
  if (!server || present === (server.leftAt === null)) return;
  app.store.servers.save(serverId, { leftAt: present ? null : app.now() });
}

/** Erases the servers whose days of grace are over, and counts them. `joined` includes those that are in an outage. */
export function reviewServers(app: App, joined: readonly string[]): number {
  const { store } = app;
  const present = new Set(joined);
  const overdue: string[] = [];
  for (const { id, leftAt } of store.servers.all()) {
    if (!present.has(id) && leftAt !== null && app.now() - leftAt >= DAYS_KEPT * DAY_MS) overdue.push(id);
    else notePresence(app, id, present.has(id));
  }
  if (overdue.length > 0) {
    store.transaction(() => eraseServers(store.db, overdue));
    app.live.clear();
  }
  // Even with nobody overdue, since a backup may have kept an earlier erasure from finishing.
  dropOldPages(store.db);
  return overdue.length;
}
