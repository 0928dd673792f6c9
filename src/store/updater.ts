import { eq, getTableColumns, type InferSelectModel, sql } from 'drizzle-orm';
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { Database } from './database.ts';

interface Statement {
  run(values: Record<string, unknown>): unknown;
}

/**
 * Changes some columns of a row, in the file and in the copy given. Building a query takes far longer than running it,
 * so one is kept for each set of columns.
 */
export function updater<T extends SQLiteTable & { id: SQLiteColumn }>(
  db: Database,
  table: T,
): (row: InferSelectModel<T>, changes: Partial<InferSelectModel<T>>) => void {
  const columns = getTableColumns<SQLiteTable>(table);
  const statements = new Map<string, Statement>();
  const prepare = (names: string[]): Statement =>
    db
      .update<SQLiteTable>(table)
      .set(Object.fromEntries(names.map((name) => [name, sql`${sql.placeholder(name)}`])))
      .where(eq(table.id, sql.placeholder('id')))
      .prepare();
  return (row: Record<string, unknown>, changes: Record<string, unknown>): void => {
    const names = Object.keys(changes);
    const statement = statements.get(names.join()) ?? prepare(names);
    statements.set(names.join(), statement);
    const values: Record<string, unknown> = { id: row.id };
    for (const name of names)
      values[name] = changes[name] === null ? null : columns[name]?.mapToDriverValue(changes[name]);
    statement.run(values);
    Object.assign(row, changes);
  };
}
