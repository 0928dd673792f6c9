import { refuse } from '../refusal.ts';
import type { StepRow } from '../store/schema.ts';
import { UNDO_DEPTH } from '../store/step-rows.ts';
import { type Visit, write } from './app.ts';
import { hear } from './clock.ts';
import { releaseDeparted } from './departed.ts';
import { callerOf, type Encounter, encounterOf } from './encounter.ts';
import { touch } from './steps.ts';
import { changeView, type StepView } from './views/step.ts';

export interface UndoView extends StepView {
  /** The step that Redo would bring back. */
  undone: number;
}

/** A button carries the revision that it was made at, and is good only while nothing has happened since. */
function requireCurrent({ row }: Encounter, revision: number | undefined): void {
  if (revision !== undefined && revision !== row.revision)
    refuse('Something has happened since that button was made. /undo takes back the latest step.');
}

function requireOwn(encounter: Encounter, visit: Visit, step: StepRow): void {
  const { gm, person } = callerOf(encounter, visit);
  if (gm) return;
  if (step.person !== person) refuse('The latest step is not yours. The GM can undo any step.');
  if (step.rolled) refuse('That step rolled dice, so only the GM can undo it.');
  if (step.openedSlot) refuse('That step began the next turn, so only the GM can undo it.');
}

/** Moves the encounter to a saved step, and says which step was crossed. Dice are never rewound. */
function moveTo(visit: Visit, encounter: Encounter, to: StepRow | undefined, crossed: StepRow, verb: string): StepView {
  const saved = to && visit.app.store.steps.restore(to, encounter.snapshot);
  if (!saved) refuse(`Undo goes back ${UNDO_DEPTH} steps, and no further.`);
  const before = encounter.state;
  encounter.state = saved.state;
  encounter.snapshot = saved.snapshot;
  releaseDeparted(encounter);
  // Or autopilot would play the undone slot straight back.
  encounter.row.pace.resting = crossed === to ? undefined : 'undo';
  hear(encounter);
  visit.app.store.steps.setUndone(encounter.row.id, crossed.revision, crossed !== to);
  touch(visit.app, encounter, to.revision);
  // Speech and a bare damage roll do not say what the step was.
  const lines = crossed.log.filter(({ tone, text }) => tone !== 'words' && !text?.startsWith('Damage:')).slice(0, 1);
  const log = (lines.length > 0 ? lines : crossed.log.slice(0, 1)).map(({ text, gm }) => ({
    text: text && `${verb}: ${text}`,
    gm: gm && `${verb}: ${gm}`,
  }));
  return changeView(visit.app, encounter, before, log);
}

export function undo(visit: Visit, revision?: number): UndoView {
  return write(visit, () => {
    const encounter = encounterOf(visit);
    const { id, head } = encounter.row;
    const { steps } = visit.app.store;
    requireCurrent(encounter, revision);
    const step = steps.get(id, head);
    if (!step?.parent) refuse('There is nothing to undo.');
    requireOwn(encounter, visit, step);
    return { ...moveTo(visit, encounter, steps.get(id, step.parent), step, 'Undone'), undone: head };
  });
}

/** The step comes back as it was, with the dice that it rolled. */
export function redo(visit: Visit, undone: number, revision: number): StepView {
  return write(visit, () => {
    const encounter = encounterOf(visit);
    const step = visit.app.store.steps.get(encounter.row.id, undone);
    if (encounter.row.revision !== revision || step?.parent !== encounter.row.head) {
      refuse('Something has happened since that undo, so it cannot be redone.');
    }
    requireOwn(encounter, visit, step);
    return moveTo(visit, encounter, step, step, 'Redone');
  });
}
