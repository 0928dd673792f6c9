import { spend, spendFeet } from '../../engine/allowance.ts';
import { driverOf } from '../../engine/crew.ts';
import { abilityCheck, rollAgainst } from '../../engine/d20.ts';
import { removeEffect, vehiclesThatAre } from '../../engine/effects.ts';
import { type Game, type Plan, type Play, tell } from '../../engine/game.ts';
import { namesOf, soleOf } from '../../engine/names.ts';
import { requireReady, requireWithin, selfOf, volunteer } from '../../engine/order.ts';
import { findAmong, referenceTo } from '../../engine/roster.ts';
import type { Act, ActDetails, Advice } from '../../engine/ruleset.ts';
import { sheetOf } from '../../engine/sheet.ts';
import type { Order } from '../../engine/terms.ts';
import { feet } from '../../engine/words.ts';
import { refuse } from '../../refusal.ts';
import { rewardDash } from './feats.ts';

const RIGHTING_DC = 15;

export const right: Act = {
  summary: `Right an overturned chariot within 5 ft: an action, DC ${RIGHTING_DC} Str`,
  targets: (game) => namesOf(vehiclesThatAre(game.state, 'overturned')),
  advise(game: Game, { crew }: Order): Advice | undefined {
    const own = vehiclesThatAre(game.state, 'overturned').find(({ id }) => id === crew[0]?.actsWith);
    return own && { target: referenceTo(own) };
  },
  check(game: Game, order: Order, { target }: ActDetails): Plan {
    const all = vehiclesThatAre(game.state, 'overturned');
    const chariot = target === undefined ? soleOf(all) : findAmong(game, all, target, 'overturned chariot');
    if (!chariot) refuse('No chariot is overturned.');
    const lifter = volunteer(game, order, (creature) => requireWithin(game, creature, chariot));
    return {
      apply(play: Play): void {
        spend(lifter, 'action');
        play.touched.add(chariot);
        tell(play, `${lifter.name} heaves at ${chariot.name}.`);
        if (!rollAgainst(play, abilityCheck(lifter, 'str'), RIGHTING_DC).passed) return;
        removeEffect(chariot, 'overturned');
        play.moved = true;
        tell(play, `${chariot.name} is back on its wheels.`);
      },
    };
  },
};

/** A creature's own Dash, for running down a chariot or for what a sniper gains by it. */
export const dash: Act = {
  summary: 'Dash on your own feet: an action, for your speed again in movement',
  check(game: Game, order: Order): Plan {
    const runner = selfOf(order);
    requireReady(game, order, runner, 'action');
    if (order.vehicle && driverOf(order.vehicle) === runner) refuse('A driver dashes with /drive move:dash.');
    const { speed } = sheetOf(runner);
    return {
      apply(play: Play): void {
        spend(runner, 'action');
        spendFeet(runner, -speed);
        tell(play, `${runner.name} dashes, for ${feet(speed)} more of movement.`);
        rewardDash(play, runner);
      },
    };
  },
};
