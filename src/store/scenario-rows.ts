import { and, count, eq } from 'drizzle-orm';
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

/** One server's own scenarios. They are seldom asked for, so nothing is prepared ahead. */
export function scenarioRows(db: Database, serverId: string): ScenarioRows {
  const { key, name, ruleset } = scenarios;
  const ofServer = eq(scenarios.serverId, serverId);
  return {
    list: () => db.select({ key, name, ruleset }).from(scenarios).where(ofServer).orderBy(key).all(),
    count: () => db.select({ rows: count() }).from(scenarios).where(ofServer).get()?.rows ?? 0,
    get: (wanted) =>
      db
        .select()
        .from(scenarios)
        .where(and(ofServer, eq(key, wanted)))
        .get(),
    save({ makerId, ...row }: Omit<ScenarioRow, 'serverId'>): void {
      db.insert(scenarios)
        .values({ ...row, serverId, makerId })
        .onConflictDoUpdate({ target: [scenarios.serverId, key], set: row })
        .run();
    },
    remove: (wanted) =>
      db
        .delete(scenarios)
        .where(and(ofServer, eq(key, wanted)))
        .run(),
  };
}
