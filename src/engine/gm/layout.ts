// Where newcomers go when the GM gives no position.

import { lineOf } from '../course/course.ts';
import { locate, poseAt } from '../course/line.ts';
import { racecourseOf } from '../course/race.ts';
import type { Course } from '../course/schema.ts';
import type { Game, Play } from '../game.ts';
import { ahead, type Point, type Pose, turned } from '../geometry/compass.ts';
import { radiusOf } from '../geometry/footprint.ts';
import { everyVehicle } from '../roster.ts';
import { kindOf } from '../ruleset.ts';
import { firstFree, moveTo } from '../shunt.ts';
import type { Combatant, Vehicle } from '../state.ts';

/** The facing of each side in a battle, in order of joining. All look toward the middle. */
const APPROACHES = [0, 180, 270, 90, 225, 45, 135, 315];

export function placeFor(game: Game, newcomer: Combatant): Pose {
  const { state } = game;
  const present: Combatant[] = [...state.vehicles, ...state.creatures];
  const sides = [...new Set([...present, newcomer].map(({ side }) => side))];
  const friend = present.find(({ side }) => side === newcomer.side);
  const anchor = friend ?? openingFor(game, newcomer, sides.indexOf(newcomer.side), present[0]);
  const z = newcomer.is === 'vehicle' ? (kindOf(game.ruleset, newcomer.block).altitude?.(newcomer.block) ?? 0) : 0;
  const { facing } = anchor;
  if (state.course && state.course.kind !== 'railway') return gridPlace(game, state.course, newcomer, { ...anchor, z });
  // Placed as if broader than it is, so that neighbours have room to turn.
  const berth = { ...newcomer, facing, width: newcomer.width + Math.max(10, radiusOf(newcomer) * 2) };
  const spot = firstFree(state, berth, (further) =>
    [90, -90].map((turn) => ahead({ ...anchor, z }, facing + turn, further)),
  );
  return { x: Math.round(spot.x) + 0, y: Math.round(spot.y) + 0, z, facing };
}

/** Between walls there is room for only so many abreast. The rest form rows behind. */
function gridPlace({ state }: Game, course: Course, newcomer: Combatant, anchor: Pose): Pose {
  const line = lineOf(course);
  const width = Math.max(newcomer.width, (newcomer.is === 'vehicle' && newcomer.team?.width) || 0) + 2;
  const abreast = Math.max(1, Math.min(4, Math.floor(course.width / width)));
  const lanes = Array.from({ length: abreast }, (_, lane) => ((lane + 0.5) / abreast - 0.5) * course.width);
  lanes.sort((a, b) => Math.abs(a) - Math.abs(b));
  const { distance } = locate(line, anchor);
  // The facing goes with each row, since the grid may reach back round a bend.
  const berth = { ...newcomer, width, length: newcomer.length + 4 };
  const row = (further: number): Point[] => {
    const centre = poseAt(line, distance - Math.min(further, line.length));
    const outside = Math.max(0, further - line.length);
    berth.facing = centre.facing;
    return lanes.map((aside) => ahead({ ...centre, z: anchor.z }, centre.facing + 90, aside + outside));
  };
  return { ...firstFree(state, berth, row), facing: berth.facing };
}

/** Where the first of a side starts: about two rounds from the first side's leader. */
function openingFor(game: Game, newcomer: Combatant, index: number, first: Pose | undefined): Pose {
  const { state } = game;
  if (!first) return { x: 0, y: 0, z: 0, facing: 0 };
  const speeds = [newcomer, ...state.vehicles].map((one) => (one.is === 'vehicle' ? one.block.speed : 30));
  const speed = Math.max(30, ...speeds);
  const apart = Math.round((speed < 300 ? speed * 3 : speed * 1.5) / 10) * 10;
  const { layout } = state.settings;
  const { course } = state;
  if (layout === 'race' || racecourseOf(state)) return first;
  if (course) {
    // On a course, a head start is a small part of the way.
    const pose = poseAt(lineOf(course), Math.min(apart / 2, Math.max(90, course.length / 10)) * index);
    return layout === 'chase' || course.kind === 'railway' ? pose : { ...pose, facing: turned(pose.facing, 180) };
  }
  if (layout === 'chase') return { ...ahead(first, first.facing, (apart / 2) * index), facing: first.facing };
  const facing = turned(first.facing, APPROACHES[index % APPROACHES.length] ?? 0);
  return { ...ahead(ahead(first, first.facing, apart / 2), facing, -apart / 2), facing };
}

/** The cars behind a vehicle go where it goes. */
export function lineUp(play: Play, vehicle: Vehicle): void {
  play.touched.add(vehicle);
  vehicle.move.startFacing = vehicle.facing;
  const car = everyVehicle(play.state).find((other) => other.coupledTo === vehicle.id);
  if (!car) return;
  car.facing = vehicle.facing;
  moveTo(car, ahead(vehicle, vehicle.facing, -(vehicle.length + car.length) / 2));
  lineUp(play, car);
}
