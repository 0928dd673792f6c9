// The one way in which a game changes: check, apply, save, and report.

import { seededDice } from '../dice/source.ts';
import { markDone } from '../engine/actions/end-turn.ts';
import { type Plan, type Play, recite } from '../engine/game.ts';
import { type Address, orderFrom } from '../engine/order.ts';
import { takeStep } from '../engine/step.ts';
import type { Caller, Order } from '../engine/terms.ts';
import { type App, type Visit, write } from './app.ts';
import { hear, keepTime, restOf, slotKey } from './clock.ts';
import { callerOf, type Encounter, encounterOf, personOf } from './encounter.ts';
import { type StepView, stepView } from './views/step.ts';

/** Saves a change that makes no step, such as an undo or a new GM. Call it inside a write. */
export function touch(app: App, encounter: Encounter, head: number = encounter.row.head): void {
  const { row } = encounter;
  row.revision++;
  row.head = head;
  keepTime(encounter, app.now());
  app.store.encounters.advance(row);
  app.onChange(row.id);
}

/** Applies a plan and saves the step. Call it inside a write. */
export function commit(app: App, encounter: Encounter, person: number | undefined, plan: Plan): Play {
  const { row, state } = encounter;
  const revision = row.revision + 1;
  const { round, turn } = state;
  const token = turn?.token;
  const slot = slotKey(state);
  const done = turn?.done.length ?? 0;
  const play = takeStep(encounter, plan, {
    revision,
    dice: seededDice(`${revision} ${row.seed}`),
    entered: row.entered,
  });
  const step = {
    encounterId: row.id,
    revision,
    parent: row.head || null,
    person: person ?? null,
    round,
    rolled: play.rolled,
    openedSlot: state.turn?.token !== token,
    log: play.log,
  };
  encounter.snapshot = app.store.steps.insert(step, state, encounter.snapshot);
  const { pace } = row;
  // The rest that follows an undo ends with the next command. Any other lasts out its slot.
  if (slotKey(state) !== slot || (person !== undefined && pace.resting === 'undo')) pace.resting = undefined;
  if (person !== undefined) {
    hear(encounter);
    if (turn && turn.done.length > done) pace.ended = { ...pace.ended, [person]: revision };
  }
  touch(app, encounter, revision);
  return play;
}

export interface Manner {
  /** Answer privately: anyone can tap a public reply and read the options that were typed. */
  secret?: boolean;
}

/** One command, as one step. */
export function perform(
  visit: Visit,
  plan: (encounter: Encounter, caller: Caller) => Plan,
  { secret }: Manner = {},
): StepView {
  return write(visit, () => {
    const encounter = encounterOf(visit);
    const planned = plan(encounter, callerOf(encounter, visit));
    const play = commit(visit.app, encounter, personOf(encounter, visit.userId)?.number, planned);
    return stepView(visit.app, encounter, play, secret);
  });
}

/** What every play command takes. */
export interface PlayOptions extends Address {
  say?: string;
  done?: boolean;
}

export function withSpeech(plan: Plan, caller: Caller, speaker: string | undefined, { say, done }: PlayOptions): Plan {
  return {
    apply(play: Play): void {
      if (say) recite(play, `${speaker ?? 'The GM'}: “${say}”`);
      plan.apply(play);
      if (done) markDone(play, caller);
    },
  };
}

/** A play command: an order to the caller's character and crew, or to whoever the GM is running. */
export function giveOrder(
  visit: Visit,
  options: PlayOptions,
  plan: (encounter: Encounter, order: Order) => Plan,
): StepView {
  return perform(visit, (encounter, caller) => {
    const order = orderFrom(encounter, caller, options);
    // Whoever picks up a slot from a resting autopilot keeps the controls to the end of it.
    if (restOf(encounter)) encounter.row.pace.resting = 'controls';
    return withSpeech(plan(encounter, order), caller, (order.self ?? order.vehicle)?.name, options);
  });
}

/** The same order, for looking only. */
export function orderOf(visit: Visit, address: Address): { encounter: Encounter; order: Order } {
  const encounter = encounterOf(visit);
  return { encounter, order: orderFrom(encounter, callerOf(encounter, visit), address) };
}
