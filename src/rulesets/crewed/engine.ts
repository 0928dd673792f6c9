import { COVER } from '../../engine/cover.ts';
import { addEffect, removeEffect } from '../../engine/effects.ts';
import { number, ownField, whole, yesOrNo } from '../../engine/fields.ts';
import { type Game, type Plan, type Play, tell } from '../../engine/game.ts';
import { operatorAt, requireReady, vehicleUnder } from '../../engine/order.ts';
import type { Act, ActDetails, VehicleRules } from '../../engine/ruleset.ts';
import type { Creature, Part, Station } from '../../engine/state.ts';
import type { Cover, Order } from '../../engine/terms.ts';
import { feet } from '../../engine/words.ts';
import { refuse } from '../../refusal.ts';
import { type Engine, engineSchema } from './block.ts';
import { TRAIN_CAR } from './catalogue.ts';
import { fire, isMain, load } from './guns.ts';
import { hitDiceText, requireHitDice } from './hit-dice.ts';
import { carryOn } from './locomotion.ts';
import { coverIn, FIELDS, factsOf, fitOut, GOOD_COVER, MACHINE, reportOn } from './machine.ts';
import { BARE_DC, impact } from './ram.ts';
import { DRIVER, GUNNER, isPassenger, LOADER } from './seats.ts';
import { candidates, drive, ENGINE_MOVES } from './throttle.ts';
import { brakesOn, fullSpeed, isEngine, onWreck, speedOf, stopCars } from './train.ts';

function engineWorkedFrom(game: Game, order: Order, seat: Station): Engine {
  const vehicle = vehicleUnder(order);
  if (!isEngine(vehicle)) refuse(`That is done on a train’s engine, and ${vehicle.name} is not one.`);
  requireReady(game, order, operatorAt(order, vehicle, seat.name));
  return vehicle;
}

function setGun(play: Play, machine: Engine, up: boolean): void {
  machine.own.gunUp = up;
  play.touched.add(machine);
  tell(play, `${machine.name} ${up ? 'raises its gun, which exposes' : 'lowers its gun, which covers'} the gunner.`);
}

/** Raising the gun is free, so loading or firing it does that unasked. */
function withGunUp<P extends Plan>(machine: Engine, part: Part, plan: P): P {
  const apply = (play: Play): void => {
    if (isMain(part) && !machine.own.gunUp) setGun(play, machine, true);
    plan.apply(play);
  };
  return { ...plan, apply };
}

export const gun: Act = {
  summary: 'Raise or lower the engine’s gun: free. Lowered, the gunner has +4 AC',
  check(game: Game, order: Order): Plan {
    const machine = engineWorkedFrom(game, order, GUNNER);
    return { apply: (play) => setGun(play, machine, !machine.own.gunUp) };
  },
};

export const brace: Act = {
  summary: 'Set the Hit Dice for a forced Ram: free. Give them as amount',
  check(game: Game, order: Order, { amount = 1 }: ActDetails): Plan {
    const machine = engineWorkedFrom(game, order, DRIVER);
    requireHitDice(machine, amount, 'That Ram');
    return {
      apply(play: Play): void {
        machine.own.ramDice = amount;
        play.touched.add(machine);
        tell(play, `${machine.name} will spend ${hitDiceText(amount)} on each forced Ram.`);
      },
    };
  },
};

function cover(_game: Game, machine: Engine, occupant: Creature): Cover {
  const exposed = isPassenger(occupant) || (occupant.station === GUNNER.name && machine.own.gunUp);
  return coverIn(machine, occupant, exposed ? COVER.none : GOOD_COVER);
}

function notesOn(game: Game, machine: Engine): string[] {
  const { onRails, gunUp, ramDice } = machine.own;
  return [
    ...(speedOf(game, machine) > 0 ? [] : ['stopped']),
    onRails ? 'on rails' : 'off the rails',
    gunUp ? 'gun raised' : 'gun stowed',
    ...(ramDice > 1 ? [`rams with ${hitDiceText(ramDice)}`] : []),
  ];
}

export const engine: VehicleRules<Engine> = {
  ...MACHINE,
  schema: engineSchema,
  outfit: (block) =>
    fitOut(block, [DRIVER, GUNNER, LOADER], { onRails: true, slowed: 0, gunUp: false, ramDice: 1, dispelDc: BARE_DC }),
  facts: (block) => [
    ...factsOf(block, `${feet(block.speed)}, or ${feet(block.speed * 2)} on rails`, 'driver, gunner and loader'),
    { label: 'Runs over for', value: `${block.runOver} bludgeoning` },
  ],
  car: (block) => block.car ?? TRAIN_CAR,
  speed: (game, machine) => speedOf(game, machine) || fullSpeed(machine),
  conditions: { running: 'state', dodging: 'state', dispelled: 'breakdown' },
  report: (game, machine) => ({ ...reportOn(machine, notesOn(game, machine)), speed: speedOf(game, machine) }),
  fields: {
    ...FIELDS,
    'on-rails': ownField('onRails', yesOrNo),
    'gun-up': ownField('gunUp', yesOrNo),
    'speed-lost': ownField('slowed', number(0, 100_000)),
    'dispel-dc': ownField('dispelDc', whole(1, 50)),
  },
  moves: ENGINE_MOVES,
  candidates,
  drive,
  impact,
  unstoppable: (game, machine) => speedOf(game, machine) > 0,
  cover,
  fire: (game, shot, plain) => withGunUp(shot.vehicle, shot.part, fire(game, shot, plain)),
  load(game: Game, machine: Engine, part: Part, loader: Creature): Plan | undefined {
    const cost = load(game, machine, part, loader);
    return cost && withGunUp(machine, part, cost);
  },
  onLaunch(_play: Play, machine: Engine): void {
    removeEffect(machine, 'dispelled');
    addEffect(machine, 'running');
  },
  onHalt(play: Play, machine: Engine): void {
    removeEffect(machine, 'running');
    machine.own.slowed = 0;
    stopCars(play, machine);
  },
  onTurn(play: Play, machine: Engine, at: 'start' | 'end'): void {
    if (at === 'end') carryOn(play, machine);
    else if (brakesOn(play, machine) === 0) machine.own.slowed = 0;
  },
  onWreck,
};
