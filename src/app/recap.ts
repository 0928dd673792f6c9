// What someone has missed.

import { bodiesOf } from '../engine/roster.ts';
import type { Body, State } from '../engine/state.ts';
import { namesUp } from '../engine/turns.ts';
import type { StepRow } from '../store/schema.ts';
import type { Visit } from './app.ts';
import { awaitedInPerson, deadlinesOf } from './clock.ts';
import { assemble, callerOf, type Encounter, latestEncounterOf } from './encounter.ts';
import { type BodyView, bodyView, type Viewer } from './views/bodies.ts';
import type { Chart } from './views/chart.ts';
import { chartOf } from './views/chart-of.ts';
import { linesFor } from './views/step.ts';
import { usersOf } from './views/turn.ts';

const MOST_LINES = 12;
const MOST_CHANGES = 8;
/** How far before a turn that was undone to look for another of theirs. */
const MOST_STEPS_BACK = 200;

export interface RecapView {
  /** The round of the turn that it counts from. Absent for someone who has ended none. */
  since?: number;
  lines: string[];
  /** More happened than the lines hold. */
  cut: boolean;
  /** Those whose HP is not what it was. */
  changes: { before: BodyView; after: BodyView }[];
  /** Absent unless it is running. */
  now?: { round: number; up: string[]; yours: boolean; skipAt?: number };
  chart?: Chart;
}

/** A turn that was skipped, or played by standing orders, is part of what they missed. */
function lastTurnOf({ app }: Visit, { row }: Encounter, person: number | undefined): StepRow | undefined {
  if (person === undefined) return undefined;
  const { steps } = app.store;
  const ended = steps.get(row.id, row.pace.ended?.[person] ?? 0);
  return ended?.undone ? steps.get(row.id, steps.latestBy(row, person, ended.revision - MOST_STEPS_BACK) ?? 0) : ended;
}

function changesSince(encounter: Encounter, state: State, viewer: Viewer): RecapView['changes'] {
  const then = assemble(encounter.row, encounter.people, state);
  const named = ({ state }: Encounter): Body[] => bodiesOf(state).filter((body) => !('hands' in body && body.hands));
  const earlier = new Map(named(then).map((body) => [body.id, body]));
  return named(encounter).flatMap((body) => {
    const old = earlier.get(body.id);
    if (!old) return [];
    const before = bodyView(then, { ...old, secret: body.secret }, viewer);
    const after = bodyView(encounter, body, viewer);
    return before.hp === after.hp && before.band === after.band ? [] : { before, after };
  });
}

export function recap(visit: Visit): RecapView {
  const encounter = latestEncounterOf(visit);
  const { row, state } = encounter;
  const caller = callerOf(encounter, visit);
  const last = lastTurnOf(visit, encounter, caller.person);
  const steps = visit.app.store.steps.latest(row, last?.revision ?? 0, MOST_LINES * 4);
  const lines = steps.flatMap(({ log }) => linesFor(encounter, log, caller));
  const then = last && visit.app.store.steps.restore(last, encounter.snapshot);
  const yours = usersOf(encounter, awaitedInPerson(encounter)).includes(visit.userId);
  const running = state.phase === 'running' && row.closedAt === null;
  return {
    since: last?.round,
    lines: lines.slice(-MOST_LINES),
    cut: lines.length > MOST_LINES,
    changes: then ? changesSince(encounter, then.state, caller).slice(0, MOST_CHANGES) : [],
    now: running
      ? { round: state.round, up: namesUp(state).map(encounter.spell), yours, skipAt: deadlinesOf(encounter).skipAt }
      : undefined,
    chart: chartOf(encounter),
  };
}
