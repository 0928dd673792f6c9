// Writes down an encounter as it stands, less its players and whatever is about to wear off.

import { refuse } from '../../refusal.ts';
import { creatureFrom } from '../actions/join.ts';
import { complementOf, handsOf, headcount } from '../crew.ts';
import { type Game, isHidden } from '../game.ts';
import { FACINGS, nearestFacing, type Pose } from '../geometry/compass.ts';
import { buildVehicle } from '../gm/add.ts';
import { everyVehicle } from '../roster.ts';
import { sheetOf } from '../sheet.ts';
import type { Body, Creature, Vehicle } from '../state.ts';
import { BODY_CHANGES, type Scenario, scenarioSchema, VEHICLE_CHANGES } from './schema.ts';

function differences(now: object, fresh: object, keys: readonly string[] = Object.keys(now)): object {
  const before = new Map(Object.entries(fresh));
  return Object.fromEntries(
    Object.entries(now).filter(
      ([key, value]) => keys.includes(key) && JSON.stringify(value) !== JSON.stringify(before.get(key)),
    ),
  );
}

/** An initiative that the GM set is part of the set-up, and one that was rolled is not. */
function lasting({ state }: Game, body: Body): object {
  const effects = body.effects.filter(({ until, once }) => !until && !once).map(({ name }) => ({ name }));
  return { ...body, effects, ...(state.round > 0 && { initiative: undefined }) };
}

function placeOf({ x, y, z, facing }: Pose): object {
  return { at: [x, y, z], facing: FACINGS[nearestFacing(facing) / 45] };
}

function isCast({ hands, player }: Creature): boolean {
  return !hands && player === undefined;
}

function creatureEntry(game: Game, creature: Creature): object {
  const { side, station, ac, maxHp: hp, size } = creature;
  const character = { ...sheetOf(creature), ac, hp, size };
  const name = game.spell(creature.name);
  const changes = differences(lasting(game, creature), creatureFrom({ name, character }, side), BODY_CHANGES);
  return { ...character, ...placeOf(creature), name, side, station, changes };
}

/** The hands that players sent off come back. */
function handsFor(game: Game, vehicle: Vehicle): number {
  const hands = headcount(handsOf(vehicle));
  const players = vehicle.aboard.filter(({ player }) => player !== undefined).length;
  return Math.max(hands, Math.min(hands + players, complementOf(game, vehicle)));
}

function vehicleEntry(game: Game, vehicle: Vehicle): object {
  const { state, ruleset } = game;
  const { block, name, side, moving } = vehicle;
  const type = ruleset.catalogue.find((one) => one.name === block.name && one.kind === block.kind);
  return {
    type: type?.name,
    block: differences(block, type ?? {}),
    name,
    side,
    ...placeOf(vehicle),
    moving,
    reserve: isHidden(vehicle),
    coupledTo: everyVehicle(state).find(({ id }) => id === vehicle.coupledTo)?.name,
    hands: handsFor(game, vehicle),
    aboard: vehicle.aboard.filter(isCast).map((creature) => creatureEntry(game, creature)),
    changes: differences(lasting(game, vehicle), buildVehicle(ruleset, block, name, side), VEHICLE_CHANGES),
  };
}

export function record(game: Game, name: string, briefing: Pick<Scenario, 'scene' | 'goal' | 'weapon'>): Scenario {
  const { state } = game;
  const vehicles = everyVehicle(state);
  if (vehicles.length === 0) refuse('There is nothing to save yet. Use /add vehicle first.');
  return scenarioSchema.parse({
    name,
    ruleset: state.ruleset,
    scene: briefing.scene ?? state.briefing?.scene,
    goal: briefing.goal ?? state.briefing?.goal,
    weapon: briefing.weapon ?? state.briefing?.weapon,
    talents: state.briefing?.talents,
    settings: state.settings,
    course: state.course,
    vehicles: vehicles.map((vehicle) => vehicleEntry(game, vehicle)),
    creatures: state.creatures.filter(isCast).map((creature) => creatureEntry(game, creature)),
    obstacles: state.obstacles.map((obstacle) => ({
      name: obstacle.name,
      kind: obstacle.kind,
      ...placeOf(obstacle),
      changes: differences(lasting(game, obstacle), {}, BODY_CHANGES),
    })),
  });
}
