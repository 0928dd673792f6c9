import { and, eq, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import type { Block } from '../engine/block.ts';
import { fold } from '../engine/names.ts';
import type { Database } from './database.ts';
import { homebrew } from './schema.ts';

const { placeholder } = sql;

export interface Brew {
  ruleset: string;
  block: Block;
}

export interface HomebrewRows {
  /** In order of name. It is the same array until one of them changes. */
  of(serverId: string): readonly Brew[];
  /** Undefined if there is no such type. Its `makerId` is null once they have been erased. */
  find(serverId: string, brew: Brew): { makerId: string | null } | undefined;
  /** A type that is replaced keeps its maker. */
  save(serverId: string, brew: Brew, makerId: string | null): void;
  remove(serverId: string, brew: Brew): void;
}

export function keyOf({ ruleset, block }: Brew): string {
  return `${fold(block.name)} ${ruleset}`;
}

export function homebrewRows(db: Database): HomebrewRows {
  const sqlite = db.$client;
  const ofServer = eq(homebrew.serverId, placeholder('serverId'));
  const named = and(ofServer, eq(homebrew.key, placeholder('key')));
  const { ruleset, block, makerId } = homebrew;
  const all = db.select({ ruleset, block }).from(homebrew).where(ofServer).orderBy(homebrew.key).prepare();
  const find = db.select({ makerId }).from(homebrew).where(named).prepare();
  const remove = db.delete(homebrew).where(named).prepare();
  const save = db
    .insert(homebrew)
    .values({
      serverId: placeholder('serverId'),
      key: placeholder('key'),
      ruleset: placeholder('ruleset'),
      block: placeholder('block'),
      makerId: placeholder('makerId'),
    })
    .onConflictDoUpdate({ target: [homebrew.serverId, homebrew.key], set: { block: sql`excluded.block` } })
    .prepare();

  // Autocomplete asks at every keystroke. Triggers keep this true, since rows also go when their server does.
  const remembered = new LRUCache<string, readonly Brew[]>({ max: 256 });
  let uncommitted = false;
  sqlite.function('homebrew_changed', (serverId: unknown): null => {
    remembered.delete(String(serverId));
    uncommitted = true;
    return null;
  });
  for (const [event, row] of Object.entries({ insert: 'new', update: 'new', delete: 'old' })) {
    sqlite.exec(
      `create temp trigger homebrew_${event} after ${event} on homebrew begin select homebrew_changed(${row}.server_id); end`,
    );
  }

  return {
    of(serverId: string): readonly Brew[] {
      const brews = remembered.get(serverId) ?? all.all({ serverId });
      uncommitted &&= sqlite.inTransaction;
      if (!uncommitted) remembered.set(serverId, brews);
      return brews;
    },
    find: (serverId, brew) => find.get({ serverId, key: keyOf(brew) }),
    save: (serverId, brew, maker) => save.run({ serverId, key: keyOf(brew), makerId: maker, ...brew }),
    remove: (serverId, brew) => remove.run({ serverId, key: keyOf(brew) }),
  };
}
