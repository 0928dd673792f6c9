// How many passengers fit, and when they crowd the side guns.

import { stationOf } from '../../engine/crew.ts';
import { isGang } from '../../engine/roster.ts';
import { rankOf } from '../../engine/sizes.ts';
import type { Creature } from '../../engine/state.ts';
import type { Machine } from './block.ts';
import { isPassenger } from './seats.ts';

/** Room is counted in Small creatures. */
const MEDIUM = 2;
const ELBOW_ROOM = 2 * MEDIUM;

function roomFor({ size }: Creature): number {
  return Math.max(1, MEDIUM * 4 ** (rankOf(size) - rankOf('Medium')));
}

/** The room that passengers take, and how many of them are spare hands with no empty seat to go to. */
function loadOf(machine: Machine, occupants: readonly Creature[]): { room: number; spares: number } {
  const empty = machine.stations.filter((seat) => !occupants.some((one) => stationOf(machine, one) === seat));
  const hands = occupants.find(isGang)?.hands?.count ?? 0;
  const crewSeats = empty.filter(({ name }) => !isPassenger({ station: name })).length;
  const riders = occupants.filter((one) => isPassenger(one) && !isGang(one));
  return {
    room: riders.reduce((sum, one) => sum + roomFor(one), Math.max(0, hands - crewSeats) * MEDIUM),
    spares: Math.max(0, hands - empty.length),
  };
}

/** A spare hand does not stay where it would crowd the side guns. */
export function holds(machine: Machine, occupants: readonly Creature[]): boolean {
  const { room, spares } = loadOf(machine, occupants);
  const crowding = spares > 0 && machine.block.sideWeapons.length > 0 && room > ELBOW_ROOM;
  return room <= machine.block.passengers * MEDIUM && !crowding;
}

export function isCrowded(machine: Machine): boolean {
  return machine.block.sideWeapons.length > 0 && loadOf(machine, machine.aboard).room > ELBOW_ROOM;
}
