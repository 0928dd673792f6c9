import { lineOf, RUN_UP } from '../../engine/course/course.ts';
import { poseAt } from '../../engine/course/line.ts';
import { progressOf } from '../../engine/course/race.ts';
import type { Course } from '../../engine/course/schema.ts';
import type { Game } from '../../engine/game.ts';
import { sidesOf } from '../../engine/outcome.ts';
import { isBroken, isImmovable } from '../../engine/roster.ts';
import { rulesOf } from '../../engine/ruleset.ts';
import type { Body, Vehicle } from '../../engine/state.ts';
import { trace } from '../../engine/travel.ts';
import { breakdownsOf, healthOf } from './bodies.ts';
import type { Chart, ChartCourse, ChartMark, Shape, Spot, Token } from './chart.ts';

export function spotOf({ x, y }: Spot): Spot {
  return { x, y };
}

function shapeOf(body: Body): Shape {
  if (body.is === 'vehicle') return body.block.shape;
  if (body.is === 'creature') return 'creature';
  return body.kind === 'solid' || body.kind === 'low' ? 'obstacle' : 'terrain';
}

function vehicleMarks(game: Game, vehicle: Vehicle): Partial<Token> {
  const animals = vehicle.parts.filter((part) => part.role === 'animal' && !isBroken(part)).length;
  const broken = vehicle.parts.filter(isBroken).map(({ name }) => name.toLowerCase());
  return {
    team: animals > 0 || vehicle.team ? { animals, ...vehicle.team } : undefined,
    breakdowns: vehicle.hp > 0 ? [...breakdownsOf(game, vehicle), ...broken] : undefined,
  };
}

function courseOf(course: Course, vehicles: readonly Vehicle[]): ChartCourse {
  const { kind, width } = course;
  const line = lineOf(course);
  const { stretches, loop } = line;
  const corners = loop ? stretches : [poseAt(line, -RUN_UP), ...stretches.slice(1), poseAt(line, line.length)];
  const reaches = vehicles.flatMap((one) => (one.moving ? progressOf(course, one) + one.block.speed / 2 : []));
  const ahead = loop || reaches.length === 0 ? undefined : poseAt(line, Math.min(line.length, Math.max(...reaches)));
  return { kind, width, loop, points: corners.map(spotOf), ahead: ahead && spotOf(ahead) };
}

/** Always the public picture. It leaves out whose turn it is, so that ending a turn can reuse it. */
export function chartOf(game: Game): Chart | undefined {
  const { vehicles, creatures, obstacles, marks, course } = game.state;
  if (vehicles.length + creatures.length === 0 && !course) return undefined;
  const sides = sidesOf(game.state);
  const tokens = [...vehicles, ...creatures, ...obstacles].map((body, index): Token => {
    const { x, y, z, facing, length, width } = body;
    return {
      number: index + 1,
      name: game.spell(body.name),
      shape: shapeOf(body),
      x,
      y,
      z,
      facing,
      length,
      width,
      side: body.is === 'obstacle' ? undefined : sides.indexOf(body.side),
      health: isImmovable(body) ? undefined : healthOf(body, Boolean(body.secret)).share,
      wrecked: body.is !== 'obstacle' && body.hp === 0,
      ...(body.is === 'vehicle' && vehicleMarks(game, body)),
    };
  });
  const past = marks.list.map(
    (made): ChartMark => (made.kind === 'path' ? { ...made, side: Math.max(0, sides.indexOf(made.side)) } : made),
  );
  const drifts = vehicles.flatMap((vehicle): ChartMark[] => {
    const go = vehicle.hp > 0 && rulesOf(game, vehicle).drift?.(game, vehicle);
    return go
      ? [{ kind: 'drift', points: trace(vehicle, [{ go }], []).points.map(spotOf), side: sides.indexOf(vehicle.side) }]
      : [];
  });
  const terrains = vehicles.map(({ block }) => block.terrain);
  const ground = terrains.includes('water')
    ? 'sea'
    : terrains.includes('land') || terrains.length === 0
      ? 'land'
      : 'sky';
  return {
    ground,
    squares: game.ruleset.squares?.(game),
    course: course && courseOf(course, vehicles),
    tokens,
    marks: [...structuredClone(past), ...drifts],
  };
}
