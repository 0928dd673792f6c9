import { and, desc, eq, gt, gte, isNotNull, lt, lte, notInArray, or, sql } from 'drizzle-orm';
import type { State } from '../engine/state.ts';
import type { Database } from './database.ts';
import { Snapshot } from './saved-state.ts';
import { type EncounterRow, type StepRow, steps } from './schema.ts';

export const UNDO_DEPTH = 500;
/** Old states are dropped in batches, so that most steps pay nothing for it. */
const PRUNE_EVERY = 100;

const { placeholder } = sql;

type LoggedStep = Pick<StepRow, 'revision' | 'round' | 'person' | 'log'>;

type NewStep = Omit<StepRow, 'undone' | 'state' | 'base' | 'patch'>;

type Head = Pick<EncounterRow, 'id' | 'head'>;

interface Restored {
  state: State;
  snapshot: Snapshot;
}

export interface StepRows {
  get(encounterId: number, revision: number): StepRow | undefined;
  /** Takes the encounter's latest snapshot, and returns the one for its next step. */
  insert(step: NewStep, state: State, snapshot: Snapshot | undefined): Snapshot;
  /** Nothing, for a step beyond the reach of undo. `known` saves reading a snapshot again. */
  restore(step: StepRow, known?: Snapshot): Restored | undefined;
  setUndone(encounterId: number, revision: number, undone: boolean): void;
  /** The steps that stand, in order. */
  since(encounterId: number, revision: number): LoggedStep[];
  /** The last few of those. */
  latest(encounter: Head, revision: number, most: number): LoggedStep[];
  /** The revision of this person's latest step that stands, if it comes after `revision`. */
  latestBy(encounter: Head, person: number, revision: number): number | undefined;
}

export function stepRows(db: Database): StepRows {
  const ofEncounter = eq(steps.encounterId, placeholder('encounterId'));
  const thisStep = and(ofEncounter, eq(steps.revision, placeholder('revision')));
  const standingSince = and(ofEncounter, eq(steps.undone, false), gt(steps.revision, placeholder('revision')));
  // Whatever comes after the head has been undone, and need not be read.
  const upToHead = and(standingSince, lte(steps.revision, placeholder('head')));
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
      base: placeholder('base'),
      patch: placeholder('patch'),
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
    .where(upToHead)
    .orderBy(newestFirst)
    .limit(placeholder('most'))
    .prepare();
  const revisions = { revision: steps.revision };
  const latestBy = db
    .select(revisions)
    .from(steps)
    .where(and(upToHead, eq(steps.person, placeholder('person'))))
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
    const bases = db
      .selectDistinct({ base: steps.base })
      .from(steps)
      .where(and(ofEncounter, gte(steps.revision, oldest), isNotNull(steps.base)));
    const beyondReach = and(
      ofEncounter,
      lt(steps.revision, oldest),
      gte(steps.revision, oldest - UNDO_DEPTH),
      or(isNotNull(steps.state), isNotNull(steps.patch)),
      notInArray(steps.revision, bases),
    );
    db.update(steps).set({ state: null, base: null, patch: null }).where(beyondReach).run({ encounterId });
  }

  function snapshotUnder(step: StepRow, known: Snapshot | undefined): Snapshot | undefined {
    const { encounterId, base, state } = step;
    if (state) return known?.revision === step.revision ? known : Snapshot.read(step.revision, state);
    if (base === null) return undefined;
    if (known?.revision === base) return known;
    const packed = get.get({ encounterId, revision: base })?.state;
    return packed ? Snapshot.read(base, packed) : undefined;
  }

  return {
    get: (encounterId, revision) => get.get({ encounterId, revision }),
    insert(step: NewStep, state: State, latest: Snapshot | undefined): Snapshot {
      const patch = latest?.patchTo(state) ?? null;
      const snapshot = latest && patch !== null ? latest : Snapshot.of(step.revision, state);
      const saved = patch === null ? { state: snapshot.packed, base: null } : { state: null, base: snapshot.revision };
      insert.run({ ...step, ...saved, patch });
      if (step.revision % PRUNE_EVERY === 0) prune(step.encounterId);
      return snapshot;
    },
    restore(step: StepRow, known?: Snapshot): Restored | undefined {
      const snapshot = snapshotUnder(step, known);
      return snapshot && { snapshot, state: snapshot.restore(step.patch) };
    },
    setUndone: (encounterId, revision, undone) => setUndone.run({ encounterId, revision, undone: Number(undone) }),
    since: (encounterId, revision) => since.all({ encounterId, revision }),
    latest: ({ id, head }, revision, most) => latest.all({ encounterId: id, head, revision, most }).reverse(),
    latestBy: ({ id, head }, person, revision) => latestBy.get({ encounterId: id, head, person, revision })?.revision,
  };
}
