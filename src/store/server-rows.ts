import { and, eq, sql } from 'drizzle-orm';
import type { Character } from '../engine/sheet.ts';
import type { Database } from './database.ts';
import { characters, type ServerRow, servers } from './schema.ts';

const { placeholder } = sql;

export interface ServerRows {
  get(id: string): ServerRow | undefined;
  all(): ServerRow[];
  /** Makes the row if there is none, as must happen before anything is stored for a server. */
  save(id: string, changes?: Partial<ServerRow>): void;
  charactersOf(serverId: string, userId: string): Character[];
  saveCharacters(serverId: string, userId: string, sheets: Character[]): void;
}

export function serverRows(db: Database): ServerRows {
  const get = db
    .select()
    .from(servers)
    .where(eq(servers.id, placeholder('id')))
    .prepare();
  const ofPlayer = and(eq(characters.serverId, placeholder('serverId')), eq(characters.userId, placeholder('userId')));
  const charactersOf = db.select({ sheets: characters.sheets }).from(characters).where(ofPlayer).prepare();
  const ensure = db
    .insert(servers)
    .values({ id: placeholder('id') })
    .onConflictDoNothing()
    .prepare();
  const saveSheets = db
    .insert(characters)
    .values({ serverId: placeholder('serverId'), userId: placeholder('userId'), sheets: placeholder('sheets') })
    .onConflictDoUpdate({ target: [characters.userId, characters.serverId], set: { sheets: sql`excluded.sheets` } })
    .prepare();
  const save = (id: string, changes: Partial<ServerRow> = {}): void => {
    ensure.run({ id });
    if (Object.values(changes).some((value) => value !== undefined))
      db.update(servers).set(changes).where(eq(servers.id, id)).run();
  };
  return {
    get: (id) => get.get({ id }),
    all: () => db.select().from(servers).all(),
    save,
    charactersOf: (serverId, userId) => charactersOf.get({ serverId, userId })?.sheets ?? [],
    saveCharacters(serverId: string, userId: string, sheets: Character[]): void {
      save(serverId);
      if (sheets.length === 0) db.delete(characters).where(ofPlayer).run({ serverId, userId });
      else saveSheets.run({ serverId, userId, sheets });
    },
  };
}
