// The one thing that stops a train dead, and the way back from it.

import { spellDc } from '../../engine/actions/cast.ts';
import { spend } from '../../engine/allowance.ts';
import { abilityCheck, rollAgainst, rollSave } from '../../engine/d20.ts';
import { fall } from '../../engine/damage.ts';
import { addEffect, hasEffect, removeEffect } from '../../engine/effects.ts';
import { type Game, type Plan, type Play, tell } from '../../engine/game.ts';
import { ahead } from '../../engine/geometry/compass.ts';
import { within } from '../../engine/limits.ts';
import { namesOf, pickWord } from '../../engine/names.ts';
import { requireReady, requireWithin, selfOf, vehicleOf, volunteer } from '../../engine/order.ts';
import { findAmong, individualsOn, isWreck } from '../../engine/roster.ts';
import type { Act, ActDetails } from '../../engine/ruleset.ts';
import { firstFree, putOnFoot } from '../../engine/shunt.ts';
import type { Creature } from '../../engine/state.ts';
import type { Order } from '../../engine/terms.ts';
import { halt, latestDistance } from '../../engine/travel.ts';
import { feet } from '../../engine/words.ts';
import { refuse } from '../../refusal.ts';
import type { Engine } from './block.ts';
import { isSealedIn } from './doors.ts';
import { carsOf, isEngine, speedOf } from './train.ts';
import { TOOLS } from './upkeep.ts';

const SPELL_RANGE = 120;
const MEANS = ['tools', 'mending'];

function enginesIn({ state }: Game): Engine[] {
  return state.vehicles.filter(isEngine).filter((engine) => !isWreck(engine));
}

function throwRiders(play: Play, engine: Engine, distance: number): void {
  const riders = [engine, ...carsOf(play, engine)].flatMap((stock) =>
    individualsOn(stock)
      .filter(({ hp }) => hp > 0)
      .map((rider) => ({ rider, stock })),
  );
  const failed = riders.filter(({ rider }) => !rollSave(play, rider, 'con', engine.own.dispelDc).passed);
  for (const { rider, stock } of failed.filter((one) => !isSealedIn(one.stock, one.rider))) {
    const landing = firstFree(play.state, rider, (further) => [ahead(stock, stock.facing, distance + further)]);
    putOnFoot(play, rider, landing);
    play.touched.add(stock);
    tell(play, `${rider.name} is thrown ${feet(distance)} forward.`);
  }
  const fallers = failed.map(({ rider }) => rider);
  if (fallers.length > 0) fall(play, fallers, distance);
}

export const dispel: Act = {
  summary: 'Only if you know Dispel Magic: an action. To set your DC, type /act with amount',
  targets: (game) => namesOf(enginesIn(game)),
  check(game: Game, order: Order, { target, amount }: ActDetails): Plan {
    const caster = selfOf(order);
    requireReady(game, order, caster, 'action');
    if (target === undefined) refuse('Name the engine with target.');
    const engine = findAmong(game, enginesIn(game), target, 'engine');
    const dc = within(amount ?? spellDc(caster), 1, 50, 'The caster’s DC');
    requireWithin(game, caster, engine, SPELL_RANGE);
    if (hasEffect(engine, 'dispelled')) refuse(`${engine.name} is already dispelled.`);
    return {
      apply(play: Play): void {
        spend(caster, 'action');
        play.touched.add(engine);
        tell(play, `${caster.name} casts Dispel Magic on ${engine.name}.`);
        if (rollSave(play, engine, 'con', dc).passed) return;
        const distance = speedOf(play, engine) > 0 ? latestDistance(engine) : 0;
        halt(play, engine);
        addEffect(engine, 'dispelled');
        engine.own.dispelDc = dc;
        tell(play, `${engine.name} shuts down.`);
        if (distance > 0) throwRiders(play, engine, distance);
      },
    };
  },
};

export const restart: Act = {
  summary: 'Revive a dispelled engine: an action with tools or Mending, then its Con save',
  targets: () => MEANS,
  advise: (_game, { vehicle }) => (vehicle && hasEffect(vehicle, 'dispelled') ? {} : undefined),
  check(game: Game, order: Order, { target = 'tools' }: ActDetails): Plan {
    const engine = vehicleOf(order);
    if (!isEngine(engine) || !hasEffect(engine, 'dispelled')) refuse(`${engine.name} is not a dispelled engine.`);
    const mending = pickWord(MEANS, target, 'way to restart it') === 'mending';
    const worker = volunteer(game, order, (one: Creature): void => {
      if (mending && one.hands) refuse('Hands cannot cast Mending. Use target:tools.');
      requireWithin(game, one, engine);
    });
    return {
      apply(play: Play): void {
        const { dispelDc } = engine.own;
        spend(worker, 'action');
        play.touched.add(engine);
        tell(play, `${worker.name} ${mending ? 'casts Mending' : 'works'} on ${engine.name}.`);
        if (!mending && !rollAgainst(play, abilityCheck(worker, 'int', ...TOOLS), dispelDc).passed) return;
        if (!rollSave(play, engine, 'con', dispelDc).passed) return;
        removeEffect(engine, 'dispelled');
        tell(play, `${engine.name} can be started again.`);
      },
    };
  },
};
