// Who sits where, and who is fit to.

import { spend } from '../../engine/allowance.ts';
import { abilityCheck, rollAgainst, skillCheck } from '../../engine/d20.ts';
import { type Game, type Plan, type Play, tell } from '../../engine/game.ts';
import { pickWord } from '../../engine/names.ts';
import { requireReady, selfOf, vehicleUnder } from '../../engine/order.ts';
import type { Act, ActDetails, Advice } from '../../engine/ruleset.ts';
import { isProficient } from '../../engine/sheet.ts';
import type { Body, Creature, Station } from '../../engine/state.ts';
import type { Order } from '../../engine/terms.ts';
import { refuse } from '../../refusal.ts';
import type { Machine } from './block.ts';

export const LAND_VEHICLES = 'land vehicles';

export const DRIVER: Station = { name: 'Driver', role: 'helm' };
export const GUNNER: Station = { name: 'Gunner', role: 'gun' };
export const LOADER: Station = { name: 'Loader', role: 'loader' };
export const BRAKEMAN: Station = { name: 'Brakeman', role: 'brakeman' };

export const QUALIFYING_DC = { driver: 20, gunner: 15, loader: 10, 'side gunner': 15, brakeman: 10 } as const;
type Role = keyof typeof QUALIFYING_DC;

const ROLES: Readonly<Record<string, Role>> = {
  [DRIVER.name]: 'driver',
  [GUNNER.name]: 'gunner',
  [LOADER.name]: 'loader',
  [BRAKEMAN.name]: 'brakeman',
};

export function isMachine(body: Body | undefined): body is Machine {
  return body?.is === 'vehicle' && 'hitDice' in body.block;
}

export function asMachine(body: Body): Machine {
  return isMachine(body) ? body : refuse(`${body.name} is not a tank or part of a train.`);
}

/** A passenger has none. */
function roleAt(station: string | undefined): Role | undefined {
  return station === undefined ? undefined : (ROLES[station] ?? 'side gunner');
}

export function isPassenger({ station }: { station?: string }): boolean {
  return station === undefined || roleAt(station) === 'side gunner';
}

/** The roles open to someone from where they sit. Passengers load where there is no loader's seat. */
export function rolesOpenTo(machine: Machine, creature: Creature): Role[] {
  const own = roleAt(creature.station);
  const seatless = machine.block.mainWeapons.length > 0 && !machine.stations.some(({ role }) => role === LOADER.role);
  return [...(own ? [own] : []), ...(seatless && isPassenger(creature) ? (['loader'] as const) : [])];
}

export function isQualified({ own }: Machine, creature: Creature, role: Role): boolean {
  return (
    isProficient(creature, LAND_VEHICLES) ||
    own.qualified.some((entry) => entry.name === creature.name && entry.role === role)
  );
}

function requireBigEnough(creature: Creature, role: Role): void {
  if (role === 'loader' && creature.size === 'Tiny')
    refuse(`A loader is Small or bigger, and ${creature.name} is Tiny.`);
}

export function requireQualified(machine: Machine, creature: Creature, role: Role): void {
  requireBigEnough(creature, role);
  if (isQualified(machine, creature, role)) return;
  refuse(
    `${creature.name} is not a qualified ${role}. That takes proficiency in land vehicles, or a DC ${QUALIFYING_DC[role]} check with /act action:qualify.`,
  );
}

/** The seat in which someone enters the fight needs no roll. */
export function qualifyNewcomer({ own }: Machine, creature: Creature): void {
  if (creature.lastTurn !== undefined) return;
  const role = roleAt(creature.station);
  own.qualified = own.qualified.filter(({ name }) => name !== creature.name);
  if (role) own.qualified.push({ name: creature.name, role });
}

export function keepQualifications({ own }: Machine, newNames: ReadonlyMap<string, string>): void {
  for (const entry of own.qualified) entry.name = newNames.get(entry.name) ?? entry.name;
}

export const qualify: Act = {
  summary: 'Work out the controls at your station: an action and a check',
  targets: (_game, order) => rolesOpenTo(asMachine(vehicleUnder(order)), selfOf(order)),
  advise(_game: Game, { vehicle, self }: Order): Advice | undefined {
    const role = roleAt(self?.station);
    return self && role && isMachine(vehicle) && !isQualified(vehicle, self, role) ? { target: role } : undefined;
  },
  check(game: Game, order: Order, { target }: ActDetails): Plan {
    const machine = asMachine(vehicleUnder(order));
    const learner = selfOf(order);
    const open = rolesOpenTo(machine, learner);
    const first =
      open[0] ?? refuse(`A passenger has nothing to qualify for. Take a station with /board vehicle:${machine.name}.`);
    const unlearned = open.find((one) => !isQualified(machine, learner, one));
    const role = target === undefined ? (unlearned ?? first) : pickWord(open, target, 'role at this station');
    if (isQualified(machine, learner, role)) refuse(`${learner.name} is already a qualified ${role}.`);
    requireBigEnough(learner, role);
    requireReady(game, order, learner, 'action');
    return {
      apply(play: Play): void {
        spend(learner, 'action');
        play.touched.add(machine);
        const test = role === 'side gunner' ? abilityCheck(learner, 'int') : skillCheck(learner, 'investigation');
        if (!rollAgainst(play, test, QUALIFYING_DC[role]).passed) return;
        machine.own.qualified.push({ name: learner.name, role });
        tell(play, `${learner.name} qualifies as ${machine.name}’s ${role}.`);
      },
    };
  },
};
