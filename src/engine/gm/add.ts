import { refuse } from '../../refusal.ts';
import { berthFor, PASSENGER } from '../actions/board.ts';
import { bearingText } from '../actions/drive.ts';
import { creatureFrom, requireCreatureRoom } from '../actions/join.ts';
import type { Block } from '../block.ts';
import { complementOf, seat, setHands } from '../crew.ts';
import { type Game, isHidden, type Plan, type Play, tell, tellOf } from '../game.ts';
import { ahead, type Point, positionText } from '../geometry/compass.ts';
import { LIMITS } from '../limits.ts';
import { claimName, cleanName, fold } from '../names.ts';
import { blankBody, namesInPlay, newId, reserveOf } from '../roster.ts';
import { kindOf, type Ruleset, rulesOf } from '../ruleset.ts';
import type { Character } from '../sheet.ts';
import { firstFree, moveTo } from '../shunt.ts';
import { SPACE, sizeFor } from '../sizes.ts';
import type { Combatant, Creature, Obstacle, State, Station, Vehicle } from '../state.ts';
import { counted } from '../words.ts';
import { placeFor } from './layout.ts';

interface Arrival {
  side?: string;
  at?: Point;
  facing?: number;
  count?: number;
}

export interface VehicleArrival extends Arrival {
  block: Block;
  name?: string;
  secret?: 'hp' | 'all';
  moving?: boolean;
  cars?: number;
  /** How it differs from a new one. */
  worn?: Partial<Vehicle>;
}

interface CreatureArrival extends Arrival {
  name: string;
  character: Readonly<Character>;
  aboard?: Vehicle;
  station?: string;
}

interface ObstacleArrival {
  name: string;
  at: Point;
  length?: number;
  width?: number;
  facing?: number;
  kind?: Obstacle['kind'];
  hp?: number;
  ac?: number;
}

export function sideName(text: string): string {
  return cleanName(text).toLowerCase();
}

/** A vehicle fresh from its stat block: in no encounter yet, and with nobody aboard. */
export function buildVehicle(ruleset: Ruleset, type: Block, name: string, side: string): Vehicle {
  const block = structuredClone(type);
  return {
    is: 'vehicle',
    ...blankBody(),
    name,
    side,
    block,
    size: block.size,
    length: block.length ?? SPACE[block.size],
    width: block.width ?? SPACE[block.size],
    pitch: 0,
    ac: block.ac,
    hp: block.hp,
    maxHp: block.hp,
    startHp: block.hp,
    aboard: [],
    handBonus: 2,
    move: { count: 0, distance: 0, startFacing: 0 },
    lastDistance: 0,
    moving: false,
    hours: 0,
    ...kindOf(ruleset, block).outfit(block),
  };
}

/** Names in plain sight never depend on what is in reserve, or a "Raider 2" would give its twin away. */
function namesTaken(game: Game, hidden: boolean): Set<string> {
  const taken = namesInPlay(game);
  if (hidden) for (const body of reserveOf(game.state)) taken.add(fold(body.name));
  return taken;
}

function defaultSide(state: State): string {
  return state.vehicles.length === 0 ? 'party' : 'enemy';
}

/** A second or third at the same spot goes alongside. */
function position(play: Play, newcomer: Combatant, { at, facing }: Arrival, index: number): void {
  const pose = at ? { ...at, facing: 0 } : placeFor(play, newcomer);
  newcomer.facing = facing ?? pose.facing;
  const beside = (further: number): Point[] => [
    ahead(pose, newcomer.facing + 90, (newcomer.width + 5) * index + further),
  ];
  moveTo(newcomer, at && index > 0 ? firstFree(play.state, newcomer, beside) : pose);
}

function couple(car: Vehicle, front: Vehicle): void {
  const { id, facing, length } = front;
  Object.assign(car, ahead(front, facing, -(length + car.length) / 2), { facing, coupledTo: id });
}

export function addVehicle(game: Game, arrival: VehicleArrival): Plan {
  const { state, ruleset } = game;
  const { block, count = 1, cars = 0, secret } = arrival;
  const hidden = secret === 'all';
  const wanted = cleanName(arrival.name ?? block.name);
  const side = arrival.side === undefined ? (hidden ? 'enemy' : defaultSide(state)) : sideName(arrival.side);
  const car = cars > 0 ? kindOf(ruleset, block).car?.(block) : undefined;
  if (cars > 0 && !car) refuse(`${block.name} pulls no cars. Leave out cars.`);
  if (state.vehicles.length + state.reserve.length + count * (1 + cars) > LIMITS.vehicles) {
    refuse(`An encounter holds ${LIMITS.vehicles} vehicles at most. Make room with /gm remove.`);
  }
  return {
    apply(play: Play): void {
      const taken = namesTaken(play, hidden);
      const enter = (vehicle: Vehicle): void => {
        Object.assign(vehicle, { id: newId(state, hidden), secret: secret === 'hp' || undefined });
        vehicle.move.startFacing = vehicle.facing;
        (hidden ? state.reserve : state.vehicles).push(vehicle);
        setHands(state, vehicle, complementOf(play, vehicle));
      };
      for (let index = 0; index < count; index++) {
        const head = buildVehicle(ruleset, block, claimName(taken, wanted, count > 1), side);
        Object.assign(head, arrival.worn);
        position(play, head, arrival, index);
        enter(head);
        const train = [head];
        while (car && train.length <= cars) {
          const next = buildVehicle(ruleset, car, claimName(taken, `${head.name} car`, true), side);
          couple(next, train.at(-1) ?? head);
          enter(next);
          train.push(next);
        }
        if (arrival.moving ?? state.settings.layout === 'chase') for (const vehicle of train) launch(play, vehicle);
        announce(play, head, cars > 0 ? ` with ${counted(cars, 'car')}` : '');
      }
    },
  };
}

export function launch(play: Play, vehicle: Vehicle): void {
  const rules = rulesOf(play, vehicle);
  vehicle.moving = true;
  rules.onLaunch?.(play, vehicle);
  vehicle.lastDistance = rules.speed(play, vehicle);
}

export function announce(play: Play, vehicle: Vehicle, detail: string = ''): void {
  const type = vehicle.name === vehicle.block.name ? '' : ` (${vehicle.block.name})`;
  const verb = isHidden(vehicle) ? 'waits in reserve for' : 'joins';
  tellOf(
    play,
    vehicle,
    `${vehicle.name}${type} ${verb} the ${vehicle.side} side${detail}, at ${bearingText(vehicle)}.`,
  );
  play.touched.add(vehicle);
  play.moved ||= !isHidden(vehicle);
}

/** The station of the first, if there is room for them all. */
function berthForAll(
  game: Game,
  vehicle: Vehicle,
  [first, ...rest]: Creature[],
  named: string = PASSENGER,
): Station | undefined {
  // None has an id yet, and the others must not be taken for the first.
  const others = rest.map((one) => ({ ...one, id: Number.NaN }));
  return first && berthFor(game, { ...vehicle, aboard: [...vehicle.aboard, ...others] }, first, named);
}

export function addCreature(game: Game, arrival: CreatureArrival): Plan {
  const { state } = game;
  const { character, aboard, count = 1 } = arrival;
  const wanted = cleanName(arrival.name);
  const side = arrival.side === undefined ? (aboard?.side ?? 'enemy') : sideName(arrival.side);
  const hidden = aboard !== undefined && isHidden(aboard);
  requireCreatureRoom(state, count);
  if (aboard && arrival.at) refuse('Give either “at” or “aboard”, and not both.');
  if (arrival.station !== undefined && (!aboard || count > 1))
    refuse('A station is for one creature on a vehicle. Give “aboard”, and leave out count.');
  const newcomers = Array.from({ length: count }, () => creatureFrom({ name: wanted, character }, side));
  const station = aboard && berthForAll(game, aboard, newcomers, arrival.station);
  return {
    apply(play: Play): void {
      const taken = namesTaken(play, hidden);
      newcomers.forEach((creature, index) => {
        Object.assign(creature, { id: newId(state, hidden), name: claimName(taken, wanted, count > 1) });
        if (aboard) {
          seat(play, aboard, creature, station);
          play.touched.add(aboard);
        } else {
          position(play, creature, arrival, index);
          state.creatures.push(creature);
          play.moved = true;
        }
        const where = aboard ? `aboard ${aboard.name}` : `at ${positionText(creature)}`;
        tellOf(play, creature, `${creature.name} joins the ${side} side, ${where}.`);
      });
    },
  };
}

export function buildObstacle(arrival: ObstacleArrival): Obstacle {
  const { name, at, length = 10, width = 10, facing = 0, kind = 'solid', hp = 0, ac = 15 } = arrival;
  const size = sizeFor(Math.max(length, width));
  return { is: 'obstacle', ...blankBody(), ...at, name, kind, size, facing, length, width, ac, hp, maxHp: hp };
}

export function addObstacle(game: Game, arrival: ObstacleArrival): Plan {
  const { state } = game;
  if (state.obstacles.length >= LIMITS.obstacles) {
    refuse(`An encounter holds ${LIMITS.obstacles} obstacles at most. Make room with /gm remove.`);
  }
  const name = claimName(namesInPlay(game), cleanName(arrival.name));
  return {
    apply(play: Play): void {
      const obstacle = { ...buildObstacle(arrival), id: newId(state), name };
      state.obstacles.push(obstacle);
      play.moved = true;
      tell(play, `${name} stands at ${positionText(obstacle)}, ${obstacle.length} by ${obstacle.width} ft.`);
    },
  };
}
