import { refuse } from '../../refusal.ts';
import { spend } from '../allowance.ts';
import { BURNING, hasEffect, removeEffect } from '../effects.ts';
import { type Game, type Plan, type Play, tell } from '../game.ts';
import { namesOf } from '../names.ts';
import { firstThatCan, requireWithin, volunteer } from '../order.ts';
import { bodiesOf, findBody, referenceTo, touch } from '../roster.ts';
import type { Act, ActDetails, Advice } from '../ruleset.ts';
import type { Body } from '../state.ts';
import type { Order } from '../terms.ts';

function alight({ state }: Game): Body[] {
  return bodiesOf(state).filter((body) => hasEffect(body, BURNING));
}

function smother(game: Game, order: Order, body: Body): Plan {
  if (!hasEffect(body, BURNING)) refuse(`${body.name} is not burning.`);
  const helper = volunteer(game, order, (creature) => requireWithin(game, creature, body));
  return {
    apply(play: Play): void {
      spend(helper, 'action');
      removeEffect(body, BURNING);
      touch(play, body);
      tell(play, `${helper.name} puts out the fire${helper === body ? '' : ` on ${body.name}`}.`);
    },
  };
}

export const extinguish: Act = {
  summary: 'Put out a fire on yourself, or on anyone within 5 ft: an action',
  targets: (game) => namesOf(alight(game)),
  advise(_game: Game, { vehicle, crew }: Order): Advice | undefined {
    const own = vehicle && hasEffect(vehicle, BURNING) ? vehicle : crew.find((one) => hasEffect(one, BURNING));
    return own && { target: referenceTo(own) };
  },
  check(game: Game, order: Order, { target }: ActDetails): Plan {
    const selfFirst = (a: Body, b: Body): number => Number(b === order.self) - Number(a === order.self);
    const fires = target === undefined ? alight(game).sort(selfFirst) : [findBody(game, target)];
    return firstThatCan(fires, (body) => smother(game, order, body), 'Nothing is burning.');
  },
};
