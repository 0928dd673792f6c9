import { and, desc, eq, gt, gte, isNotNull, lt, sql } from 'drizzle-orm';
import type { Database } from './database.ts';
import { type StepRow, steps } from './schema.ts';

export const UNDO_DEPTH = 500;
/** Old states are dropped in batches, so that most steps pay nothing for it. */
const PRUNE_EVERY = 100;

const { placeholder } = sql;

export type LoggedStep = Pick<StepRow, 'revision' | 'round' | 'person' | 'log'>;

export interface StepRows {
  get(encounterId: number, revision: number): StepRow | undefined;
  insert(step: StepRow): void;
  setUndone(encounterId: number, revision: number, undone: boolean): void;
  /** The steps that stand, in order. */
  since(encounterId: number, revision: number): LoggedStep[];
  /** The last few of those. */
  latest(encounterId: number, revision: number, most: number): LoggedStep[];
  /** The revision of this person's latest step that stands, if it comes after `revision`. */
  latestBy(encounterId: number, person: number, revision: number): number | undefined;
}

export function stepRows(db: Database): StepRows {
  const ofEncounter = eq(steps.encounterId, placeholder('encounterId'));
  const thisStep = and(ofEncounter, eq(steps.revision, placeholder('revision')));
  const standingSince = and(ofEncounter, eq(steps.undone, false), gt(steps.revision, placeholder('revision')));
  const newestFirst = desc(steps.revision);
  const get = db.select().from(steps).where(thisStep).prepare();
  const insert = db
    .insert(steps)
    .values({
      encounterId: placeholder('encounterId'),
      revision: placeholder('revision'),
      parent: placeholder('parent'),
      person: placeholder('person'),
      round: placeholder('round'),
      rolled: placeholder('rolled'),
      openedSlot: placeholder('openedSlot'),
      undone: false,
      log: placeholder('log'),
      state: placeholder('state'),
    })
    .prepare();
  const setUndone = db
    .update(steps)
    .set({ undone: sql`${placeholder('undone')}` })
    .where(thisStep)
    .prepare();
  const logged = { revision: steps.revision, round: steps.round, person: steps.person, log: steps.log };
  const since = db.select(logged).from(steps).where(standingSince).orderBy(steps.revision).prepare();
  const latest = db
    .select(logged)
    .from(steps)
    .where(standingSince)
    .orderBy(newestFirst)
    .limit(placeholder('most'))
    .prepare();
  const revisions = { revision: steps.revision };
  const latestBy = db
    .select(revisions)
    .from(steps)
    .where(and(standingSince, eq(steps.person, placeholder('person'))))
    .orderBy(newestFirst)
    .limit(1)
    .prepare();
  const oldestInReach = db
    .select(revisions)
    .from(steps)
    .where(standingSince)
    .orderBy(newestFirst)
    .limit(1)
    .offset(UNDO_DEPTH)
    .prepare();

  function prune(encounterId: number): void {
    const oldest = oldestInReach.get({ encounterId, revision: 0 })?.revision;
    if (oldest === undefined) return;
    const beyondReach = and(
      ofEncounter,
      lt(steps.revision, oldest),
      gte(steps.revision, oldest - UNDO_DEPTH),
      isNotNull(steps.state),
    );
    db.update(steps).set({ state: null }).where(beyondReach).run({ encounterId });
  }

  return {
    get: (encounterId, revision) => get.get({ encounterId, revision }),
    insert(step: StepRow): void {
      insert.run(step);
      if (step.revision % PRUNE_EVERY === 0) prune(step.encounterId);
    },
    setUndone: (encounterId, revision, undone) => setUndone.run({ encounterId, revision, undone: Number(undone) }),
    since: (encounterId, revision) => since.all({ encounterId, revision }),
    latest: (encounterId, revision, most) => latest.all({ encounterId, revision, most }).reverse(),
    latestBy: (encounterId, person, revision) => latestBy.get({ encounterId, person, revision })?.revision,
  };
}
