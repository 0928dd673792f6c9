// Turns a scenario into an encounter that is ready to board.

import { refuse } from '../../refusal.ts';
import { creatureFrom } from '../actions/join.ts';
import type { Block } from '../block.ts';
import { complementOf, seat, setHands } from '../crew.ts';
import { aside, type Game, isHidden, type Plan, type Play, recite, tell } from '../game.ts';
import { FACINGS, type Point } from '../geometry/compass.ts';
import { buildObstacle, buildVehicle, launch } from '../gm/add.ts';
import { courseText } from '../gm/course.ts';
import { newId } from '../roster.ts';
import { kindOf, type Ruleset } from '../ruleset.ts';
import { newState, type State, type Vehicle } from '../state.ts';
import type { Scenario } from './schema.ts';

type VehicleEntry = Scenario['vehicles'][number];

function pointAt([x, y, z]: readonly [number, number, number]): Point {
  return { x, y, z };
}

/** The figures of a homebrew type were checked when it was made, and the GM may have set others since. */
function blockFor(ruleset: Ruleset, { type, block, name }: VehicleEntry): Block {
  const base = ruleset.catalogue.find((one) => one.name === type);
  if (type !== undefined && !base) refuse(`${name} cannot join, because this ruleset has no vehicle called ${type}.`);
  const figures = { ...base, ...block } as Block;
  const checked = kindOf(ruleset, figures).schema.safeParse(figures);
  return checked.success ? { ...checked.data, ...figures } : figures;
}

function addCreature(play: Play, entry: Scenario['creatures'][number], vehicle?: Vehicle): void {
  const { state } = play;
  const { name, side, at = [0, 0, 0], station, changes, ...character } = entry;
  const creature = creatureFrom({ name, character }, side ?? vehicle?.side ?? 'enemy');
  Object.assign(creature, pointAt(at), { id: newId(state, vehicle && isHidden(vehicle)) });
  const post = vehicle?.stations.find((one) => one.name === station);
  if (vehicle) seat(play, vehicle, creature, post);
  else state.creatures.push(creature);
  Object.assign(creature, changes);
}

function addVehicle(play: Play, entry: VehicleEntry, block: Block): Vehicle {
  const { state, ruleset } = play;
  const vehicle = buildVehicle(ruleset, block, entry.name, entry.side);
  const facing = FACINGS.indexOf(entry.facing) * 45;
  Object.assign(vehicle, entry.changes, pointAt(entry.at), { facing, id: newId(state, entry.reserve) });
  vehicle.move.startFacing = facing;
  (entry.reserve ? state.reserve : state.vehicles).push(vehicle);
  if (entry.hands === undefined) setHands(state, vehicle, complementOf(play, vehicle));
  for (const creature of entry.aboard) addCreature(play, creature, vehicle);
  if (entry.hands !== undefined) setHands(state, vehicle, entry.hands);
  return vehicle;
}

function loansIn({ weapon, talents: { str, dex, proficiencies = [] } = {} }: Scenario): string[] {
  const figures = [weapon && `${weapon.name} (${weapon.damage})`, str && `Str ${str}`, dex && `Dex ${dex}`];
  return [...figures.flatMap((figure) => figure || []), ...proficiencies];
}

/** The empty encounter that a scenario is staged in. */
export function stateFor({ ruleset, name, settings }: Scenario): State {
  return newState(ruleset, name, structuredClone(settings));
}

/** It tells the scene and the goal, and leaves the map to say where everyone is. */
export function stage({ ruleset }: Game, written: Scenario): Plan {
  const scenario = structuredClone(written);
  const arrivals = scenario.vehicles.map((entry) => ({ entry, block: blockFor(ruleset, entry) }));
  return {
    apply(play: Play): void {
      const { state } = play;
      const { scene, goal, weapon, talents, course } = scenario;
      Object.assign(state, { briefing: { scene, goal, weapon, talents }, course });
      const cast = arrivals.map(({ entry, block }) => ({ entry, vehicle: addVehicle(play, entry, block) }));
      for (const { entry, vehicle } of cast) {
        const front = cast.find(
          (other) => other.entry.name === entry.coupledTo && other.entry.reserve === entry.reserve,
        );
        vehicle.coupledTo = front?.vehicle.id;
        if (entry.moving) launch(play, vehicle);
      }
      for (const creature of scenario.creatures) addCreature(play, creature);
      for (const { at, facing, changes, ...obstacle } of scenario.obstacles) {
        const built = buildObstacle({ ...obstacle, at: pointAt(at), facing: FACINGS.indexOf(facing) * 45 });
        state.obstacles.push({ ...built, ...changes, id: newId(state) });
      }
      for (const line of scene?.split('\n') ?? []) recite(play, line);
      if (goal) tell(play, `Goal: ${goal}`);
      if (course) tell(play, `${courseText(course)}.`);
      const lent = loansIn(scenario);
      if (lent.length > 0) aside(play, `With no sheet of your own, you have: ${lent.join(', ')}.`);
      play.touched = new Set(state.vehicles.filter(({ side }) => state.settings.playerSides.includes(side)));
      play.moved = true;
    },
  };
}
