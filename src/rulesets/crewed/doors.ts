// Compartments, and the door that seals each.

import { usualBoarding } from '../../engine/actions/board.ts';
import { spend } from '../../engine/allowance.ts';
import { rollAgainst, skillCheck } from '../../engine/d20.ts';
import { type Game, type Plan, type Play, tell } from '../../engine/game.ts';
import { namesOf, pickNamed } from '../../engine/names.ts';
import { firstThatCan, REACH, requireAble, requireReady, selfOf, vehicleUnder } from '../../engine/order.ts';
import { gap, isBroken, isWreck } from '../../engine/roster.ts';
import type { Act, ActDetails, Passage } from '../../engine/ruleset.ts';
import type { Creature, Part, Station } from '../../engine/state.ts';
import type { Order } from '../../engine/terms.ts';
import { refuse } from '../../refusal.ts';
import type { Machine, MachineBlock } from './block.ts';
import { asMachine, isMachine, isPassenger } from './seats.ts';

const SEAT_FEET = 15;

export const FORCING_DC = 30;

function doorName(station: string | undefined): string {
  return `${isPassenger({ station }) ? 'Passenger' : station} door`;
}

export function hangDoors({ ac, doorHp, passengers }: MachineBlock, stations: readonly Station[]): Part[] {
  const places = [...namesOf(stations), ...(passengers > 0 ? [undefined] : [])];
  const names = doorHp > 0 ? [...new Set(places.map(doorName))] : [];
  return names.map((name) => ({ name, role: 'door', ac, hp: doorHp, maxHp: doorHp }));
}

export function doorsOf({ parts }: Machine): Part[] {
  return parts.filter(({ role }) => role === 'door');
}

export function doorTo(machine: Machine, station: string | undefined): Part | undefined {
  return doorsOf(machine).find(({ name }) => name === doorName(station));
}

export function isShut({ own }: Machine, door: Part | undefined): boolean {
  return door !== undefined && !isBroken(door) && own.shut.includes(door.name);
}

export function isSealedIn(machine: Machine, occupant: Creature): boolean {
  return isShut(machine, doorTo(machine, occupant.station));
}

export function setDoor({ own }: Machine, door: Part, shut: boolean): void {
  own.shut = [...own.shut.filter((name) => name !== door.name), ...(shut ? [door.name] : [])];
}

function requireOpen(machine: Machine, station: string | undefined): void {
  if (!isShut(machine, doorTo(machine, station))) return;
  refuse(
    `${machine.name}’s ${doorName(station)} is shut. Use /act action:hatch from inside, or /act action:force from outside.`,
  );
}

export function boarding(_game: Game, machine: Machine, boarder: Creature): Passage {
  return { ...usualBoarding(machine, boarder), feet: SEAT_FEET };
}

export function leaving(_game: Game, machine: Machine, leaver: Creature): Passage {
  requireOpen(machine, leaver.station);
  return { feet: usualBoarding(machine, leaver).feet };
}

/** The way from one compartment to another is through both doors. */
export function seating(_game: Game, machine: Machine, sitter: Creature, station: Station | undefined): Passage {
  const aboard = machine.aboard.includes(sitter);
  const crosses = !aboard || doorTo(machine, sitter.station) !== doorTo(machine, station?.name);
  if (crosses && aboard) requireOpen(machine, sitter.station);
  if (crosses) requireOpen(machine, station?.name);
  return { feet: station || crosses ? SEAT_FEET : 0 };
}

export const hatch: Act = {
  summary: 'Shut or open your compartment’s door: an action. Shut, it gives total cover',
  when: 'always',
  targets: (_game, order) => namesOf(doorsOf(asMachine(vehicleUnder(order)))),
  check(game: Game, order: Order, { target }: ActDetails): Plan {
    const machine = asMachine(vehicleUnder(order));
    if (doorsOf(machine).length === 0) refuse(`${machine.name} has no doors.`);
    const named = target === undefined ? undefined : pickNamed(doorsOf(machine), target, 'door');
    const door = named ?? doorTo(machine, order.crew[0]?.station) ?? refuse('Say which door, with target.');
    if (isBroken(door)) refuse(`${machine.name}’s ${door.name} is broken. /repair can mend it.`);
    const fighting = game.state.phase === 'running';
    const ready = (one: Creature): Creature => {
      if (fighting) requireReady(game, order, one, 'action');
      requireAble(one);
      return one;
    };
    const within = order.crew.filter((one) => doorTo(machine, one.station) === door);
    const keeper = firstThatCan(within, ready, `Only someone behind the ${door.name} can work it.`);
    return {
      apply(play: Play): void {
        if (fighting) spend(keeper, 'action');
        const shut = !isShut(machine, door);
        setDoor(machine, door, shut);
        play.touched.add(machine);
        const gain = shut ? ', for total cover and a telepathic link with the crew' : '';
        tell(play, `${keeper.name} ${shut ? 'shuts' : 'opens'} the ${door.name}${gain}.`);
      },
    };
  },
};

function shutDoorsNear({ state }: Game, creature: Creature): { name: string; machine: Machine; door: Part }[] {
  return state.vehicles
    .filter(isMachine)
    .filter((machine) => !isWreck(machine) && machine.own.shut.length > 0 && gap(state, creature, machine) <= REACH)
    .flatMap((machine) =>
      doorsOf(machine)
        .filter((door) => isShut(machine, door))
        .map((door) => ({ name: `${machine.name} ${door.name}`, machine, door })),
    );
}

export const force: Act = {
  summary: `Force a shut door within ${REACH} ft: an action, DC ${FORCING_DC} Athletics`,
  targets: (game, order) => namesOf(shutDoorsNear(game, selfOf(order))),
  check(game: Game, order: Order, { target }: ActDetails): Plan {
    const forcer = selfOf(order);
    requireReady(game, order, forcer, 'action');
    const near = shutDoorsNear(game, forcer);
    if (near.length === 0) refuse(`No shut door is within ${REACH} ft of ${forcer.name}. Get closer with /walk.`);
    const { machine, door } = pickNamed(near, target ?? 'door', 'shut door in reach');
    return {
      apply(play: Play): void {
        spend(forcer, 'action');
        play.touched.add(machine);
        if (!rollAgainst(play, skillCheck(forcer, 'athletics'), FORCING_DC).passed) return;
        setDoor(machine, door, false);
        tell(play, `${forcer.name} wrenches ${machine.name}’s ${door.name} open.`);
      },
    };
  },
};
