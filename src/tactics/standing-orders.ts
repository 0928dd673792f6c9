// Giving and taking back orders: the GM's autopilot, and a player's standing orders.

import { type Game, type Plan, type Play, tell, tellOf } from '../engine/game.ts';
import { findGroup } from '../engine/gm/checks.ts';
import { findAnywhere } from '../engine/gm/overrides.ts';
import { fold, LABEL_BREAK } from '../engine/names.ts';
import { sidesOf } from '../engine/outcome.ts';
import { findBody, isWreck } from '../engine/roster.ts';
import type { Body, Combatant, Creature, Orders, State, TACTICS } from '../engine/state.ts';
import { listOf } from '../engine/words.ts';
import { refuse } from '../refusal.ts';
import type { Occasion } from './pilots.ts';
import { hullOf } from './steer.ts';
import { namedIn } from './targets.ts';

/** "attack Raider". A target that has left the fight is not named. */
export function ordersText(state: State, orders: Orders): string {
  const { tactic } = orders;
  const body = namedIn(state, orders);
  return body ? `${tactic === 'flee' ? 'flee from' : tactic} ${body.name}` : tactic;
}

export function standingOrdersText(state: State, orders: NonNullable<Creature['orders']>): string {
  return `${ordersText(state, orders)}, ${orders.when === 'timeout' ? 'if time runs out' : 'as each turn opens'}`;
}

function ordersFor(game: Game, bodies: readonly Combatant[], tactic: Orders['tactic'], targetName?: string): Orders {
  if (targetName === undefined) return { tactic };
  if (tactic === 'pass') refuse('Passing takes no target. Leave it out, or choose attack, ram, flee or hold.');
  const target = findBody(game, targetName);
  if (target.hp === 0) refuse(`${target.name} is at 0 HP. Name another target, or leave it out.`);
  const own = bodies.find(
    (body) => body === target || (body.side === sideOf(target) && hullOf(game, body) === hullOf(game, target)),
  );
  if (own)
    refuse(
      `${own.name} cannot be set on ${own === target ? 'itself' : target.name}. Name another target, or leave it out.`,
    );
  return { tactic, target: target.id };
}

function sideOf(body: Body): string | undefined {
  return body.is === 'obstacle' ? undefined : body.side;
}

export function isGms(body: Body): body is Combatant {
  return body.is === 'vehicle' ? !isWreck(body) : body.is === 'creature' && body.player === undefined && !body.hands;
}

/** One vehicle or creature, in play or in reserve, or all that the GM runs of a side. */
function findPiloted(game: Game, text: string): Combatant[] {
  const typed = fold(text.split(LABEL_BREAK)[0] ?? '');
  const isGroup = ['all', ...sidesOf(game.state).map(fold)].includes(typed);
  const named = isGroup ? findGroup(game, text) : [findAnywhere(game, text)];
  const bodies = named.filter(isGms);
  if (bodies.length > 0) return bodies;
  const instead = named.every((body) => body.is === 'creature' && body.player !== undefined)
    ? 'Players leave their own /orders.'
    : 'Name a vehicle in one piece, one of your creatures or a side.';
  return refuse(`Autopilot cannot play ${listOf(named.map(({ name }) => name))}. ${instead}`);
}

export function setAutopilot(game: Game, who: string, tactic: (typeof TACTICS)[number] | 'off', target?: string): Plan {
  const bodies = findPiloted(game, who);
  const orders = tactic === 'off' ? undefined : ordersFor(game, bodies, tactic, target);
  return {
    apply(play: Play): void {
      for (const body of bodies) {
        if (body.is === 'creature') body.orders = orders && { ...orders, when: 'my-turn' };
        else body.autopilot = orders && { ...orders };
        // Taking back a vehicle's controls takes back its officers' too.
        if (body.is === 'vehicle' && !orders)
          for (const officer of body.aboard.filter(isGms)) officer.orders = undefined;
      }
      const names = listOf(bodies.map(({ name }) => name));
      const text = orders
        ? `The GM puts ${names} on autopilot: ${ordersText(play.state, orders)}.`
        : `The GM takes the controls of ${names}.`;
      if (bodies[0]) tellOf(play, bodies[0], text);
    },
  };
}

export function leaveOrders(
  game: Game,
  self: Creature,
  tactic: Orders['tactic'] | 'clear',
  when: Occasion,
  target?: string,
): Plan {
  if (tactic === 'clear' && !self.orders) refuse(`${self.name} has no standing orders to clear.`);
  const orders = tactic === 'clear' ? undefined : { ...ordersFor(game, [self], tactic, target), when };
  return {
    apply(play: Play): void {
      self.orders = orders;
      tell(
        play,
        orders
          ? `${self.name} leaves standing orders: ${standingOrdersText(play.state, orders)}.`
          : `${self.name} clears their standing orders.`,
      );
    },
  };
}
