// Plays a vehicle's turn, or a creature's, through the same checks as a person.

import { fire } from '../engine/actions/fire.ts';
import type { Play } from '../engine/game.ts';
import { orderFor, orderTo } from '../engine/order.ts';
import { referenceTo } from '../engine/roster.ts';
import type { Combatant, Orders } from '../engine/state.ts';
import { attempt } from '../refusal.ts';

/** All that a combatant should do in the open slot, short of ending the turn. */
export function playFor(play: Play, combatant: Combatant, orders: Orders): void {
  const caller = { gm: false };
  const order = combatant.is === 'vehicle' ? orderTo(caller, combatant) : orderFor(play, caller, combatant);
  const foe = play.state.vehicles.find(({ side, hp }) => side !== combatant.side && hp > 0);
  if (foe && orders.tactic !== 'pass') attempt(() => fire(play, order, { target: referenceTo(foe) }).apply(play));
}
