// What players are offered as they type: what is legal now, with the facts that a choice needs.

import { legalActs } from '../../engine/actions/act.ts';
import { PASSENGER } from '../../engine/actions/board.ts';
import { drive, takeHelm } from '../../engine/actions/drive.ts';
import { armsOf } from '../../engine/actions/fire.ts';
import { holderOf } from '../../engine/crew.ts';
import type { Game } from '../../engine/game.ts';
import { parseTurn, TURNS } from '../../engine/geometry/path.ts';
import { type Address, orderFrom, vehicleOf } from '../../engine/order.ts';
import { creaturesOf, findBody, findVehicle, isGang, isImmovable, isWreck, targetsOf } from '../../engine/roster.ts';
import { rulesOf } from '../../engine/ruleset.ts';
import type { Body, Part } from '../../engine/state.ts';
import { attempt, Refusal } from '../../refusal.ts';
import { damageText, rangeText } from '../../rulesets/shared/parts.ts';
import type { Visit } from '../app.ts';
import { callerOf, encounterOf } from '../encounter.ts';
import { eyesOf, foesOf, isOnMap, ramOffers, repairOffers, stuntsFor } from '../offers.ts';
import { orderOf } from '../steps.ts';
import { sighting } from '../views/bearing.ts';
import { healthOf } from '../views/bodies.ts';
import { plainly, type Suggestion, suggestion } from './suggestion.ts';

/** The other options, as far as they have been filled in. */
export type Typed = Address & Readonly<Record<string, string | undefined>>;

/** Even the GM's label keeps a secret: it may be sent as the option's value, which shows behind a public reply. */
function healthWords(pool: Body | Part, { secret }: Body): string | undefined {
  const { hp, maxHp, band } = healthOf(pool, Boolean(secret));
  return hp === null ? band : maxHp ? `${hp}/${maxHp} HP` : undefined;
}

export function bodySuggestion(game: Game, body: Body, eyes?: Body): Suggestion {
  return {
    value: game.spell(body.name),
    facts: () => [
      body.id < 0
        ? 'in reserve'
        : eyes && eyes !== body
          ? sighting(game, eyes, body)
          : body.is !== 'obstacle' && body.side,
      !isImmovable(body) && `AC ${body.ac}`,
      healthWords(body, body),
    ],
  };
}

/** Foes first and nearest first, for someone who has a place to look from. */
function bodies(visit: Visit, typed: Typed, wanted: (body: Body, game: Game, own: Body[]) => boolean): Suggestion[] {
  const encounter = encounterOf(visit);
  const caller = callerOf(encounter, visit);
  const found = attempt(() => orderFrom(encounter, caller, typed));
  const order = found instanceof Refusal ? undefined : found;
  const own = [order?.self, order?.vehicle].filter((body) => body !== undefined);
  const ranked = new Set([...(order ? foesOf(encounter, order) : []), ...targetsOf(encounter.state)]);
  return [...ranked]
    .filter((body) => wanted(body, encounter, own))
    .map((body) => bodySuggestion(encounter, body, order && eyesOf(order)));
}

export function targets(visit: Visit, typed: Typed): Suggestion[] {
  return bodies(visit, typed, (body, _game, own) => body.hp > 0 && !own.includes(body));
}

export function landmarks(visit: Visit, typed: Typed): Suggestion[] {
  return bodies(visit, typed, (body, game, own) => !own.includes(body) && isOnMap(game, body));
}

export function anything(visit: Visit, typed: Typed): Suggestion[] {
  return bodies(visit, typed, () => true);
}

export function vehicles(visit: Visit): Suggestion[] {
  const encounter = encounterOf(visit);
  return encounter.state.vehicles
    .filter((vehicle) => !isWreck(vehicle))
    .map((vehicle) => bodySuggestion(encounter, vehicle));
}

export function actors(visit: Visit): Suggestion[] {
  const encounter = encounterOf(visit);
  const caller = callerOf(encounter, visit);
  const creatures = caller.gm ? creaturesOf(encounter.state) : orderFrom(encounter, caller).crew;
  const named = creatures
    .filter((creature) => !isGang(creature))
    .sort((a, b) => Number(Boolean(a.hands)) - Number(Boolean(b.hands)));
  return named.map((creature) => bodySuggestion(encounter, creature));
}

/** Those in reach or, if none is, every landmark, so that the refusal can say how far short it falls. */
export function ramTargets(visit: Visit, typed: Typed): Suggestion[] {
  const { encounter, order } = orderOf(visit, typed);
  const offers = attempt(() => ramOffers(encounter, order));
  if (offers instanceof Refusal) return landmarks(visit, typed);
  return offers.map(({ label, detail }) => suggestion(encounter.spell(label), detail, 'in reach'));
}

export function moves(visit: Visit, typed: Typed): Suggestion[] {
  const { encounter, order } = orderOf(visit, typed);
  const helm = takeHelm(encounter, order);
  const all = Object.entries(rulesOf(encounter, helm.vehicle).moves);
  return all
    .filter(([move]) => !(attempt(() => drive(encounter, helm, { move })) instanceof Refusal))
    .map(([move, summary]) => suggestion(move, summary));
}

export function turns(visit: Visit, typed: Typed): Suggestion[] {
  const { encounter, order } = orderOf(visit, typed);
  const helm = takeHelm(encounter, order);
  return plainly(
    TURNS.filter(
      (turn) =>
        !(attempt(() => drive(encounter, helm, { move: typed.move, turn: parseTurn(turn) })) instanceof Refusal),
    ),
  );
}

export function weapons(visit: Visit, typed: Typed): Suggestion[] {
  const arms = armsOf(orderOf(visit, typed).order).filter(
    (arm) => !('part' in arm) || (arm.part.loaded !== false && (arm.part.hp > 0 || !arm.part.maxHp)),
  );
  return arms.map(({ name, weapon }) => suggestion(name, damageText(weapon), rangeText(weapon)));
}

export function emptyWeapons(visit: Visit, typed: Typed): Suggestion[] {
  return vehicleOf(orderOf(visit, typed).order)
    .parts.filter(({ loaded }) => loaded === false)
    .map(({ name }) => suggestion(name, 'unloaded'));
}

export function shots(visit: Visit, typed: Typed): Suggestion[] {
  const { encounter, order } = orderOf(visit, typed);
  const vehicle = vehicleOf(order);
  const kinds = new Map(
    vehicle.parts.flatMap((part) => Object.entries(rulesOf(encounter, vehicle).shots?.(part) ?? {})),
  );
  return [...kinds].map(([shot, summary]) => suggestion(shot, summary));
}

export function partsOf(body: Body): Suggestion[] {
  const pools =
    body.is === 'vehicle' ? [{ ...body, name: 'Hull' }, ...body.parts.filter(({ maxHp }) => maxHp > 0)] : [];
  return pools.map((pool) => suggestion(pool.name, `AC ${pool.ac}`, healthWords(pool, body)));
}

export function targetParts(visit: Visit, typed: Typed): Suggestion[] {
  return partsOf(findBody(encounterOf(visit), typed.target ?? ''));
}

export function repairs(visit: Visit, typed: Typed): Suggestion[] {
  const { encounter, order } = orderOf(visit, typed);
  if (encounter.state.phase !== 'running') return partsOf(vehicleOf(order));
  return repairOffers(encounter, order).map(({ label, detail }) => suggestion(label, detail));
}

export function stations(visit: Visit, typed: Typed): Suggestion[] {
  const encounter = encounterOf(visit);
  const vehicle = findVehicle(encounter, typed.vehicle ?? '');
  const free = vehicle.stations.filter(({ name }) => holderOf(vehicle, name)?.hands || !holderOf(vehicle, name)?.hp);
  return [
    ...free.map(({ name }) => suggestion(name, holderOf(vehicle, name)?.hands ? 'a hand steps aside' : 'free')),
    suggestion(PASSENGER, 'no station'),
  ];
}

export function stunts(visit: Visit, typed: Typed): Suggestion[] {
  const { encounter, order } = orderOf(visit, typed);
  return stuntsFor(encounter, order).map(([kind, dc]) => suggestion(kind, `DC ${dc}`));
}

export function acts(visit: Visit, typed: Typed): Suggestion[] {
  const { encounter, order } = orderOf(visit, typed);
  const legal = new Map(legalActs(encounter, order).map(({ action, summary }) => [action, summary]));
  return [...legal].map(([action, summary]) => suggestion(action, summary));
}

export function actTargets(visit: Visit, typed: Typed): Suggestion[] {
  const { encounter, order } = orderOf(visit, typed);
  const legal = legalActs(encounter, order).filter(
    ({ action }) => typed.action?.toLowerCase().startsWith(action) ?? true,
  );
  return plainly([...new Set(legal.flatMap(({ target }) => (target === undefined ? [] : encounter.spell(target))))]);
}
