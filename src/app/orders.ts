import { type Plan, type Play, tell } from '../engine/game.ts';
import { bodiesOf, characterOf, referenceTo } from '../engine/roster.ts';
import type { Creature, Orders } from '../engine/state.ts';
import { refuse } from '../refusal.ts';
import type { Occasion } from '../tactics/pilots.ts';
import { leaveOrders, standingOrdersText } from '../tactics/standing-orders.ts';
import type { Visit } from './app.ts';
import { restOf } from './clock.ts';
import { callerOf, type Encounter, encounterOf } from './encounter.ts';
import { perform } from './steps.ts';
import type { StepView } from './views/step.ts';

export interface OrdersOptions {
  tactic?: Orders['tactic'] | 'clear';
  target?: string;
  when?: Occasion;
}

function ownCharacter(encounter: Encounter, visit: Visit): Creature {
  const { person, gm } = callerOf(encounter, visit);
  return (
    characterOf(encounter.state, person) ??
    refuse(`Standing orders are for your own character. Join with /board first${gm ? ', or use /gm autopilot' : ''}.`)
  );
}

/** A step that hands the controls to autopilot, and so ends any rest. */
export function handOver(visit: Visit, plan: (encounter: Encounter) => Plan): StepView {
  return perform(visit, (encounter) => {
    const planned = plan(encounter);
    encounter.row.pace.resting = undefined;
    return planned;
  });
}

export function wakeAutopilot(visit: Visit): StepView {
  return handOver(visit, (encounter) => {
    const { person, gm } = callerOf(encounter, visit);
    if (!restOf(encounter)) refuse('Autopilot is not resting.');
    if (!gm && (encounter.row.pace.resting || !characterOf(encounter.state, person)))
      refuse('Only the GM can wake autopilot now. You can play your own turn as usual.');
    return { apply: (play: Play) => tell(play, 'Autopilot carries on.') };
  });
}

/** With no tactic, `target` or `when` alters the orders that stand. */
export function setOrders(visit: Visit, options: OrdersOptions): StepView & { untimed: boolean } {
  let untimed = false;
  const view = perform(visit, (encounter) => {
    const self = ownCharacter(encounter, visit);
    const { pace } = encounter.row;
    const tactic = options.tactic ?? self.orders?.tactic ?? refuse('Choose a tactic as well, such as attack.');
    const when = options.when ?? self.orders?.when ?? 'timeout';
    const kept = options.tactic === undefined ? targetOf(encounter, self) : undefined;
    untimed = tactic !== 'clear' && when === 'timeout' && !pace.skipAfter;
    return leaveOrders(encounter, self, tactic, when, options.target ?? kept);
  });
  return { ...view, untimed };
}

function targetOf({ state }: Encounter, { orders }: Creature): string | undefined {
  const target = bodiesOf(state).find(({ id, hp }) => id === orders?.target && hp > 0);
  return target && referenceTo(target);
}

/** The caller's standing orders, in words. */
export function ordersOf(visit: Visit): string | undefined {
  const encounter = encounterOf(visit);
  const { orders } = ownCharacter(encounter, visit);
  return orders && encounter.spell(standingOrdersText(encounter.state, orders));
}
