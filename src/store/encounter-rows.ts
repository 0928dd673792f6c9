import { and, count, desc, eq, gt, isNotNull, isNull, lte, ne, sql } from 'drizzle-orm';
import type { Database } from './database.ts';
import { type EncounterRow, encounters, type Person, people } from './schema.ts';
import { updater } from './updater.ts';

const { placeholder } = sql;

export interface EncounterRows {
  byId(id: number): EncounterRow | undefined;
  openIn(channelId: string): EncounterRow | undefined;
  /** The latest to be closed first. */
  closedIn(channelId: string): EncounterRow[];
  openOn(serverId: string): EncounterRow[];
  countOpenOn(serverId: string): number;
  /** Those whose tracker is out of date. */
  untracked(): number[];
  /** Those whose `dueAt` comes after one time, and no later than another. */
  dueBetween(after: number, until: number): number[];
  insert(row: typeof encounters.$inferInsert): EncounterRow;
  /** Saves what every accepted change alters, and what the bot then has to do. */
  advance(row: EncounterRow): void;
  update(row: EncounterRow, changes: Partial<EncounterRow>): void;
  peopleOf(id: number): Person[];
  savePerson(person: Person): void;
}

export function encounterRows(db: Database): EncounterRows {
  const isOpen = isNull(encounters.closedAt);
  const hasId = eq(encounters.id, placeholder('id'));
  const inChannel = eq(encounters.channelId, placeholder('channelId'));
  const openOnServer = and(eq(encounters.serverId, placeholder('serverId')), isOpen);
  const byId = db.select().from(encounters).where(hasId).prepare();
  const openIn = db.select().from(encounters).where(and(inChannel, isOpen)).prepare();
  const peopleOf = db
    .select()
    .from(people)
    .where(eq(people.encounterId, placeholder('id')))
    .orderBy(people.number)
    .prepare();
  const dueBetween = db
    .select({ id: encounters.id })
    .from(encounters)
    .where(and(gt(encounters.dueAt, placeholder('after')), lte(encounters.dueAt, placeholder('until'))))
    .prepare();
  const update = updater(db, encounters);
  const closedIn = db
    .select()
    .from(encounters)
    .where(and(inChannel, isNotNull(encounters.closedAt)))
    .orderBy(desc(encounters.closedAt), desc(encounters.id))
    .limit(25)
    .prepare();
  const countOpenOn = db.select({ open: count() }).from(encounters).where(openOnServer).prepare();
  const savePerson = db
    .insert(people)
    .values({
      encounterId: placeholder('encounterId'),
      number: placeholder('number'),
      userId: placeholder('userId'),
      name: placeholder('name'),
      gm: placeholder('gm'),
    })
    .onConflictDoUpdate({
      target: [people.encounterId, people.number],
      set: { userId: sql`excluded.user_id`, name: sql`excluded.name`, gm: sql`excluded.gm` },
    })
    .prepare();
  return {
    byId: (id) => byId.get({ id }),
    openIn: (channelId) => openIn.get({ channelId }),
    closedIn: (channelId) => closedIn.all({ channelId }),
    openOn: (serverId) => db.select().from(encounters).where(openOnServer).all({ serverId }),
    countOpenOn: (serverId) => countOpenOn.get({ serverId })?.open ?? 0,
    dueBetween: (after, until) => dueBetween.all({ after, until }).map(({ id }) => id),
    untracked: () =>
      db
        .select({ id: encounters.id })
        .from(encounters)
        .where(ne(encounters.tracked, encounters.revision))
        .all()
        .map(({ id }) => id),
    insert: (row) => db.insert(encounters).values(row).returning().get(),
    advance(row: EncounterRow): void {
      const { revision, head, entered, announced, pace, dueAt } = row;
      update(row, { revision, head, entered, announced, pace, dueAt });
    },
    update,
    peopleOf: (id) => peopleOf.all({ id }),
    savePerson: (person) => savePerson.run(person),
  };
}
