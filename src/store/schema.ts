import { sql } from 'drizzle-orm';
import { blob, index, integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { Block } from '../engine/block.ts';
import type { EnteredDice, LogLine } from '../engine/game.ts';
import type { Character } from '../engine/sheet.ts';
import type { Loan, Logbook } from './garage-rows.ts';
import type { Pace } from './pace.ts';

const cascade = { onDelete: 'cascade' } as const;

/** Every other row belongs to one of these, and goes when it does. */
export const servers = sqliteTable('servers', {
  id: text().primaryKey(),
  /** If set, only this role may open encounters. */
  gmRole: text('gm_role'),
  ruleset: text(),
  /** When the server removed the bot. */
  leftAt: integer('left_at'),
});

/** What undo must not touch. */
export const encounters = sqliteTable(
  'encounters',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    serverId: text('server_id')
      .notNull()
      .references(() => servers.id, cascade),
    channelId: text('channel_id').notNull(),
    name: text().notNull(),
    /** Null while it is open. */
    closedAt: integer('closed_at'),
    seed: text().notNull(),
    /** Rises with every accepted change, undo included. */
    revision: integer().notNull(),
    /** The revision of the step that holds the present state. */
    head: integer().notNull(),
    entered: text({ mode: 'json' }).$type<EnteredDice>().notNull(),
    /** What Discord has been shown: the tracker's revision, and the token of the latest turn card. */
    trackerId: text('tracker_id'),
    tracked: integer().notNull().default(0),
    announced: integer().notNull().default(0),
    /** The permissions that the bot has found missing here, and whether it has said so. */
    missing: text({ mode: 'json' }).$type<Record<string, boolean>>().notNull(),
    pace: text({ mode: 'json' }).$type<Pace>().notNull().default({}),
    /** When the bot next has something to do here unasked. */
    dueAt: integer('due_at'),
  },
  (table) => [
    uniqueIndex('one_open_encounter').on(table.channelId).where(sql`closed_at is null`),
    index('encounters_by_server').on(table.serverId, table.closedAt),
    index('encounters_by_channel').on(table.channelId, table.closedAt),
    index('encounters_by_deadline').on(table.dueAt).where(sql`due_at is not null`),
  ],
);

/** Steps know people only by number, so erasing someone is one update here. */
export const people = sqliteTable(
  'people',
  {
    encounterId: integer('encounter_id')
      .notNull()
      .references(() => encounters.id, cascade),
    number: integer().notNull(),
    userId: text('user_id'),
    name: text().notNull(),
    gm: integer({ mode: 'boolean' }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.encounterId, table.number] }), index('people_by_user').on(table.userId)],
);

/** History is never recomputed, so mending a rule cannot change an old game. */
export const steps = sqliteTable(
  'steps',
  {
    encounterId: integer('encounter_id')
      .notNull()
      .references(() => encounters.id, cascade),
    revision: integer().notNull(),
    parent: integer(),
    /** Null for a step that the bot took by itself. */
    person: integer(),
    round: integer().notNull(),
    rolled: integer({ mode: 'boolean' }).notNull(),
    openedSlot: integer('opened_slot', { mode: 'boolean' }).notNull(),
    undone: integer({ mode: 'boolean' }).notNull(),
    log: text({ mode: 'json' }).$type<LogLine[]>().notNull(),
    /** The whole state, or a patch on that of the step `base`. Both are dropped once beyond the reach of undo. */
    state: blob({ mode: 'buffer' }),
    base: integer(),
    patch: text(),
  },
  (table) => [uniqueIndex('steps_in_order').on(table.encounterId, table.revision)],
);

export const characters = sqliteTable(
  'characters',
  {
    serverId: text('server_id')
      .notNull()
      .references(() => servers.id, cascade),
    userId: text('user_id').notNull(),
    /** The first is the one in use. */
    sheets: text({ mode: 'json' }).$type<Character[]>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.serverId] })],
);

export const homebrew = sqliteTable(
  'homebrew',
  {
    serverId: text('server_id')
      .notNull()
      .references(() => servers.id, cascade),
    /** Its folded name, then its ruleset. */
    key: text().notNull(),
    ruleset: text().notNull(),
    makerId: text('maker_id'),
    block: text({ mode: 'json' }).$type<Block>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.serverId, table.key] })],
);

export const scenarios = sqliteTable(
  'scenarios',
  {
    serverId: text('server_id')
      .notNull()
      .references(() => servers.id, cascade),
    /** Its folded name. */
    key: text().notNull(),
    name: text().notNull(),
    ruleset: text().notNull(),
    makerId: text('maker_id'),
    /** Checked when it is opened. */
    scenario: text({ mode: 'json' }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.serverId, table.key] })],
);

export const garage = sqliteTable(
  'garage',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    serverId: text('server_id')
      .notNull()
      .references(() => servers.id, cascade),
    /** Its folded name. */
    key: text().notNull(),
    name: text().notNull(),
    ruleset: text().notNull(),
    makerId: text('maker_id'),
    /** Anyone on the server may work on it. */
    shared: integer({ mode: 'boolean' }).notNull().default(false),
    logbook: text({ mode: 'json' }).$type<Logbook>().notNull(),
    /** Its latest loan, which outlasts the encounter's close and ends at the next change. */
    lentTo: integer('lent_to').references(() => encounters.id, { onDelete: 'set null' }),
    loan: text({ mode: 'json' }).$type<Loan>(),
    /** As that encounter's close left it. Kept apart from `logbook`, so that reopening takes it back. */
    returned: text({ mode: 'json' }).$type<Logbook>(),
  },
  (table) => [uniqueIndex('garage_by_name').on(table.serverId, table.key), index('garage_by_loan').on(table.lentTo)],
);

/** The interactions that have been acted on, since Discord may deliver one twice. */
export const receipts = sqliteTable('receipts', { id: integer().primaryKey() });

export type EncounterRow = typeof encounters.$inferSelect;
export type Person = typeof people.$inferSelect;
export type StepRow = typeof steps.$inferSelect;
export type ServerRow = typeof servers.$inferSelect;
export type GarageRow = typeof garage.$inferSelect;
