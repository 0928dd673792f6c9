import type { Game } from '../../engine/game.ts';
import { creaturesOf } from '../../engine/roster.ts';
import type { Combatant, State } from '../../engine/state.ts';
import { listOf } from '../../engine/words.ts';
import { ordersText, standingOrdersText } from '../../tactics/standing-orders.ts';

function headingOf(state: State, body: Combatant): string | undefined {
  if (body.is === 'creature' && body.player !== undefined)
    return body.orders && `Standing orders (${standingOrdersText(state, body.orders)})`;
  const orders = body.is === 'vehicle' ? body.autopilot : body.orders;
  return orders && `Autopilot (${ordersText(state, orders)})`;
}

/** Who plays by themselves: a line for each set of orders. Vehicles in reserve are left out. */
export function automationLines({ state, spell }: Game): string[] {
  const groups = new Map<string, string[]>();
  for (const body of [...state.vehicles, ...creaturesOf(state)]) {
    const heading = body.hp > 0 && headingOf(state, body);
    if (heading) groups.set(heading, [...(groups.get(heading) ?? []), body.name]);
  }
  return [...groups].map(([heading, names]) => spell(`${heading}: ${listOf(names)}.`));
}
