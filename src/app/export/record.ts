// The JSON export. Its fields are a promise to users: add to them, and rename none.

import { crewOf, namedIn, type TableView } from '../views/table.ts';
import type { Entry } from './log.ts';

function rounded({ x, y, z }: { x: number; y: number; z: number }): object {
  return { x: Number(x.toFixed(3)), y: Number(y.toFixed(3)), z: Number(z.toFixed(3)) };
}

export function record(view: TableView, log: Entry[]): object {
  const { name, ruleset, phase, round, revision } = view;
  return {
    format: 'ahead-full/encounter',
    version: 1,
    name,
    ruleset,
    phase,
    round,
    revision,
    turn: view.up,
    order: view.order.map((slot) => ({ name: slot.name, initiative: slot.initiative })),
    outcome: view.outcome ?? null,
    standings: view.standings,
    vehicles: view.vehicles.map((vehicle) => ({
      name: vehicle.name,
      type: vehicle.type,
      side: vehicle.side,
      ...rounded(vehicle),
      facing: vehicle.facing,
      pitch: vehicle.pitch,
      ac: vehicle.ac,
      hp: vehicle.hp,
      maxHp: vehicle.maxHp,
      tempHp: vehicle.tempHp,
      speed: vehicle.speed,
      destroyed: vehicle.destroyed,
      inReserve: vehicle.inReserve,
      conditions: vehicle.conditions,
      resources: vehicle.resources,
      notes: [...vehicle.notes, ...vehicle.details],
      parts: vehicle.parts.map(({ name, hp, maxHp, loaded }) => ({ name, ...(maxHp !== 0 && { hp, maxHp }), loaded })),
      stations: vehicle.stations.map((station) => ({ name: station.name, occupant: station.occupant?.name ?? null })),
      hands: vehicle.spareHands + crewOf(vehicle).filter(({ hand }) => hand).length,
    })),
    creatures: namedIn(view).map((creature) => ({
      name: creature.name,
      side: creature.side,
      ac: creature.ac,
      hp: creature.hp,
      maxHp: creature.maxHp,
      ...rounded(creature),
      aboard: creature.aboard,
      conditions: creature.conditions,
    })),
    obstacles: view.obstacles.map((obstacle) => ({
      name: obstacle.name,
      ...rounded(obstacle),
      hp: obstacle.hp,
      maxHp: obstacle.maxHp,
    })),
    log: log.map(({ tone: _tone, ...entry }) => entry),
  };
}
