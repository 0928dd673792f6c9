import { and, count, eq, sql } from 'drizzle-orm';
import type { Database } from './database.ts';
import { scenarios } from './schema.ts';

export type ScenarioRow = typeof scenarios.$inferSelect;

export interface ScenarioRows {
  /** In order of name. */
  list(): Pick<ScenarioRow, 'key' | 'name' | 'ruleset'>[];
  count(): number;
  get(key: string): ScenarioRow | undefined;
  /** One that is replaced keeps its maker. */
  save(row: Omit<ScenarioRow, 'serverId'>): void;
  remove(key: string): void;
}

/** What it returns gives one server's own scenarios. */
export function scenarioRows(db: Database): (serverId: string) => ScenarioRows {
  const { key, name, ruleset } = scenarios;
  const ofServer = eq(scenarios.serverId, sql.placeholder('serverId'));
  const thisOne = and(ofServer, eq(key, sql.placeholder('key')));
  const list = db.select({ key, name, ruleset }).from(scenarios).where(ofServer).orderBy(key).prepare();
  const total = db.select({ rows: count() }).from(scenarios).where(ofServer).prepare();
  const get = db.select().from(scenarios).where(thisOne).prepare();
  const remove = db.delete(scenarios).where(thisOne).prepare();
  return (serverId) => ({
    list: () => list.all({ serverId }),
    count: () => total.get({ serverId })?.rows ?? 0,
    get: (wanted) => get.get({ serverId, key: wanted }),
    save({ makerId, ...row }: Omit<ScenarioRow, 'serverId'>): void {
      db.insert(scenarios)
        .values({ ...row, serverId, makerId })
        .onConflictDoUpdate({ target: [scenarios.serverId, key], set: row })
        .run();
    },
    remove: (wanted) => remove.run({ serverId, key: wanted }),
  });
}
