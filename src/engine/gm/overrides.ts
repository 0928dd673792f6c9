// The GM has the last word, and the log says when it is used.

import { parseDice } from '../../dice/notation.ts';
import { refuse } from '../../refusal.ts';
import { berthFor } from '../actions/board.ts';
import { bearingText } from '../actions/drive.ts';
import { COVER_GRADES } from '../cover.ts';
import { retire, seat } from '../crew.ts';
import { castOff, heal, hurt, rollDamage } from '../damage.ts';
import { addEffect, BURNING, HALTED, HELPLESS, removeEffect } from '../effects.ts';
import { type Game, isHidden, type Plan, type Play, rollAloud, tell, tellOf } from '../game.ts';
import { facingWord, type Point, positionText } from '../geometry/compass.ts';
import { LIMITS } from '../limits.ts';
import { claimName, cleanName, fold, pickNamed, withoutLabel } from '../names.ts';
import { renameAll } from '../renaming.ts';
import {
  carrierOf,
  creaturesOf,
  findAmong,
  findBody,
  isImmovable,
  isWreck,
  namesInPlay,
  newId,
  reserveOf,
  targetName,
  targetsOf,
  touch,
  trainOf,
  vehicleAt,
} from '../roster.ts';
import { rulesOf } from '../ruleset.ts';
import { moveTo, putOnFoot, setDown } from '../shunt.ts';
import { leadersOf } from '../slots.ts';
import type { Body, Combatant, Vehicle } from '../state.ts';
import type { Target } from '../terms.ts';
import { listOf } from '../words.ts';
import { announce } from './add.ts';
import { lineUp } from './layout.ts';

/** The GM can name what is in reserve. Where both have a name, the one in play is meant. */
export function findAnywhere(game: Game, text: string): Body {
  if (game.state.reserve.length === 0) return findBody(game, text);
  const taken = namesInPlay(game);
  const waiting = reserveOf(game.state).filter((body) => !taken.has(fold(body.name)));
  return findAmong(game, [...targetsOf(game.state), ...waiting], text, 'target');
}

function requireInPlay(body: Body): void {
  if (isHidden(body)) refuse(`${body.name} is in reserve. Use /gm set, or /gm reveal it first.`);
}

function requireHp({ body }: Target): void {
  requireInPlay(body);
  if (isImmovable(body)) refuse(`${body.name} has no HP. Give it some with /gm set field:max-hp.`);
}

export function dealDamage(target: Target, amount: string, how: { magical?: boolean; raw?: boolean }): Plan {
  requireHp(target);
  parseDice(amount);
  if (isWreck(target.body) || (target.part ?? target.body).hp === 0)
    refuse(`${targetName(target)} is already at 0 HP.`);
  return {
    apply(play: Play): void {
      tell(play, `The GM deals damage to ${target.body.name}.`);
      hurt(play, target, { ...rollDamage(play, amount), ...how });
    },
  };
}

export function giveHealing(target: Target, amount: string): Plan {
  requireHp(target);
  parseDice(amount);
  return {
    apply(play: Play): void {
      heal(play, target, Math.max(0, rollAloud(play, `The GM heals ${target.body.name}`, amount)));
    },
  };
}

interface Placement {
  at?: Point;
  facing?: number;
  aboard?: Vehicle;
  station?: string;
}

export function place(game: Game, body: Body, { at, facing, aboard, station }: Placement): Plan {
  if (aboard || station !== undefined) return placeAboard(game, body, { at, aboard, station });
  if (!at && facing === undefined) refuse('Say where, with “at”, “facing”, “aboard” or “station”.');
  if (body.is === 'creature') requireInPlay(body);
  if (body.is === 'creature' && !at) refuse('A creature has no facing. Give “at” or “aboard”.');
  return {
    apply(play: Play): void {
      body.facing = facing ?? body.facing;
      if (at && body.is === 'creature') putOnFoot(play, body, at);
      else if (at) moveTo(body, at);
      if (body.is === 'vehicle') lineUp(play, body);
      const where = body.is === 'vehicle' ? bearingText(body) : positionText(body);
      const lie = body.is === 'obstacle' ? `, lying ${facingWord(body.facing)}` : '';
      tellOf(play, body, `The GM places ${body.name} at ${where}${lie}.`);
      play.moved ||= !isHidden(body);
    },
  };
}

function placeAboard(game: Game, body: Body, { at, aboard, station }: Placement): Plan {
  if (body.is !== 'creature' || body.hands)
    refuse('Only a named creature can be put aboard. Use “at” for anything else.');
  if (at) refuse('Give either “at” or “aboard”, and not both.');
  const vehicle =
    aboard ?? carrierOf(game.state, body) ?? refuse(`${body.name} is on foot. Name a vehicle with “aboard”.`);
  if (isHidden(vehicle) !== isHidden(body))
    refuse('Nobody crosses between the reserve and play. Use /gm reveal first.');
  // Whoever holds the station gives way to the GM.
  const emptied = {
    ...vehicle,
    aboard: vehicle.aboard.map((other) =>
      other.hands ? { ...other, side: body.side } : { ...other, station: undefined },
    ),
  };
  const post = berthFor(game, station === undefined ? vehicle : emptied, body, station);
  return {
    apply(play: Play): void {
      play.moved ||= play.state.creatures.includes(body);
      seat(play, vehicle, body, post);
      play.touched.add(vehicle);
      tellOf(
        play,
        body,
        `The GM puts ${body.name} aboard ${vehicle.name}${post ? `, at its ${post.name} station` : ''}.`,
      );
    },
  };
}

const COVERS = COVER_GRADES.map((grade) => `${grade} cover`);
const USUAL_CONDITIONS = ['prone', 'restrained', 'blinded', 'frightened', 'poisoned', 'invisible', ...HELPLESS];

/** The conditions worth offering. The GM may also make one up. */
export function conditionsFor(game: Game, body: Body): string[] {
  if (body.is !== 'vehicle') return [...USUAL_CONDITIONS, BURNING, ...COVERS];
  const own = Object.keys(rulesOf(game, body).conditions ?? {});
  return [...own, BURNING, HALTED, ...COVERS, ...COVERS.map((cover) => `${cover} aboard`)];
}

/** A usual condition under its usual spelling, or else the GM's own. */
function conditionToAdd(game: Game, body: Body, typed: string): string {
  const spellings = [fold(typed), `${fold(typed)}s`];
  const known = conditionsFor(game, body).find((condition) => spellings.includes(fold(condition)));
  if (!known && /\bcover$/.test(typed)) refuse(`Say how much: ${listOf(COVERS, 'or')}.`);
  const name = known ?? typed;
  if (body.is === 'vehicle' && rulesOf(game, body).conditionImmunities?.includes(name))
    refuse(`${body.name} is immune to the ${name} condition.`);
  if (body.effects.length >= LIMITS.conditions) refuse(`Nothing can have more than ${LIMITS.conditions} conditions.`);
  return name;
}

export function setCondition(game: Game, body: Body, text: string, remove: boolean): Plan {
  const typed = cleanName(withoutLabel(text)).toLowerCase();
  const name = remove
    ? pickNamed(body.effects, typed, `condition on ${body.name}`).name
    : conditionToAdd(game, body, typed);
  return {
    apply(play: Play): void {
      if (remove) removeEffect(body, name);
      else addEffect(body, name);
      touch(play, body);
      tellOf(play, body, `The GM ${remove ? `clears ${name} from` : `sets ${name} on`} ${body.name}.`);
    },
  };
}

export function setInitiative(game: Game, body: Body, value: number): Plan {
  if (body.is === 'obstacle') refuse(`${body.name} takes no turns.`);
  const owner = body.is === 'creature' && body.hands ? (carrierOf(game.state, body) ?? body) : body;
  const leaders = leadersOf(game);
  // A side goes on its best roll, so all of its rolls must come down with this one.
  const sharing = [...leaders].filter(([member]) =>
    game.state.settings.turns === 'side' ? member.side === owner.side : member === owner,
  );
  return {
    apply(play: Play): void {
      for (const combatant of [owner, ...sharing.map(([, leader]) => leader)]) combatant.initiative = value;
      tellOf(play, owner, `The GM sets ${owner.name}’s initiative to ${value}.`);
    },
  };
}

function bringIn(play: Play, vehicle: Vehicle): void {
  const { state } = play;
  const train = trainOf({ ...state, vehicles: state.reserve }, vehicle);
  const taken = namesInPlay(play);
  const arrivals = train.flatMap((car) => [car, ...car.aboard]);
  renameAll(play, new Map(arrivals.map((one) => [one, claimName(taken, one.name)])), train);
  for (const one of arrivals) one.id = newId(state);
  state.reserve = state.reserve.filter((other) => !train.includes(other));
  for (const [index, car] of train.entries()) {
    car.coupledTo = train[index - 1]?.id;
    car.actsWith = car.aboard.find((one) => !one.hands && one.station === car.stations[0]?.name)?.id;

    state.vehicles.push(car);
    announce(play, car);
  }
}

/** Brings a vehicle, with any train it is part of, out of reserve. For one in play, lifts the secret from its HP. */
export function reveal({ state }: Game, body: Body): Plan {
  const waiting = isHidden(body) && vehicleAt(state, body);
  if (waiting) return { apply: (play) => bringIn(play, waiting) };
  if (!body.secret) refuse(`${body.name} is no secret.`);
  return {
    apply(play: Play): void {
      body.secret = undefined;
      if (body.is === 'vehicle') play.touched.add(body);
      tell(play, `The GM reveals ${body.name}’s HP: ${body.hp}/${body.maxHp}.`);
    },
  };
}

/** Players step off a vehicle that is removed. Everyone else goes with it. */
export function remove(game: Game, body: Body): Plan {
  const { state } = game;
  return {
    apply(play: Play): void {
      tellOf(play, body, `The GM removes ${body.name}.`);
      play.moved ||= !isHidden(body);
      if (body.is === 'creature') retire(state, body);
      if (body.is === 'vehicle') {
        castOff(play, body);
        for (const creature of body.aboard.filter(({ player }) => player !== undefined)) setDown(play, creature, body);
        play.touched.delete(body);
        if (body.loan && !isHidden(body)) state.withdrawn = [...(state.withdrawn ?? []), { ...body, aboard: [] }];
      }
      state.vehicles = state.vehicles.filter((other) => other !== body);
      state.reserve = state.reserve.filter((other) => other !== body);
      state.obstacles = state.obstacles.filter((other) => other !== body);
      if (body.is !== 'obstacle') bequeath([...state.vehicles, ...creaturesOf(state)], body);
    },
  };
}

/** Whoever acted on the initiative of one who has gone keeps that place in the order. */
function bequeath(heirs: Combatant[], { id, initiative, tiebreak }: Combatant): void {
  for (const heir of heirs)
    if (heir.actsWith === id) Object.assign(heir, { actsWith: undefined, initiative, tiebreak });
}
