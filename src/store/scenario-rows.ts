import { and, count, eq, sql } from 'drizzle-orm';
import type { Database } from './database.ts';
import { scenarios } from './schema.ts';

type ScenarioRow = typeof scenarios.$inferSelect;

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
  const save = db
    .insert(scenarios)
    .values({
      serverId: sql.placeholder('serverId'),
      key: sql.placeholder('key'),
      name: sql.placeholder('name'),
      ruleset: sql.placeholder('ruleset'),
      makerId: sql.placeholder('makerId'),
      scenario: sql.placeholder('scenario'),
    })
    .onConflictDoUpdate({
      target: [scenarios.serverId, key],
      set: { name: sql`excluded.name`, ruleset: sql`excluded.ruleset`, scenario: sql`excluded.scenario` },
    })
    .prepare();
  return (serverId) => ({
    list: () => list.all({ serverId }),
    count: () => total.get({ serverId })?.rows ?? 0,
    get: (wanted) => get.get({ serverId, key: wanted }),
    save: (row) => save.run({ ...row, serverId }),
    remove: (wanted) => remove.run({ serverId, key: wanted }),
  });
}
