// The way through a blocked course, which may lead sideways or back before it leads on.

import { lineOf } from '../engine/course/course.ts';
import { leadOf, locate } from '../engine/course/line.ts';
import type { Course } from '../engine/course/schema.ts';
import type { Game } from '../engine/game.ts';
import { turnBetween } from '../engine/geometry/compass.ts';
import { gapBetween } from '../engine/geometry/footprint.ts';
import type { Leg } from '../engine/geometry/path.ts';
import type { Vehicle } from '../engine/state.ts';
import { inTheWay, type Trace, trace } from '../engine/travel.ts';
import { best } from './best.ts';

interface Trail {
  legs: Leg[];
  end: Trace['end'];
  gained: number;
}

const TURNS = [0, -45, 45, -90, 90];
const STRIDES_ACROSS = 8;
const SIDESTEPS = [0.2, 0.4, 0.6, 0.8, 1];
/** Past this many places tried, the course counts as shut. */
const MOST_TRIED = 120;

function turning(turn: number, go: number): Leg[] {
  return turn === 0 ? [{ go }] : [{ turn }, { go }];
}

/** A gap may be barely wider than the vehicle, so from a slant it also straightens up at each fifth of a stride. */
function stridesFrom(slant: number, go: number, run: number): Leg[][] {
  const straightening = slant === 0 || Math.abs(slant) > 90 ? [] : SIDESTEPS;
  return [
    ...TURNS.map((turn) => turning(turn, go)),
    ...straightening.map((share) => [{ go: go * share }, ...turning(slant, run)]),
  ];
}

/** Short clear strides that lead a course's width further on. They take no account of the vehicle's limits. */
export function wayThrough(game: Game, vehicle: Vehicle, course: Course): Leg[] | undefined {
  const line = lineOf(course);
  const { width } = course;
  const from = locate(line, vehicle).distance;
  const go = width / STRIDES_ACROSS;
  const bodies = inTheWay(game, vehicle).filter((body) => gapBetween(vehicle, body) < 2 * width);
  // Turning on the spot lets the first stride be a sidestep too.
  const starts = TURNS.map((turn) => (turn === 0 ? [] : [{ turn }]));
  const open = new Set<Trail>(starts.map((legs) => ({ legs, end: trace(vehicle, legs, []).end, gained: 0 })));
  const seen = new Set<string>();
  for (let tried = 0; tried < MOST_TRIED; tried++) {
    const trail = best(open, ({ legs, gained }) => (legs.length * go) / 2 - gained);
    if (!trail || trail.gained >= width) return trail?.legs;
    open.delete(trail);
    for (const stride of stridesFrom(turnBetween(trail.end.facing, locate(line, trail.end).facing), go, width / 2)) {
      const { end } = trace(vehicle, stride, [], trail.end);
      const place = `${Math.round(end.x / go)} ${Math.round(end.y / go)} ${end.facing}`;
      if (seen.has(place) || trace(vehicle, stride, bodies, trail.end).hit) continue;
      seen.add(place);
      open.add({ legs: joined(trail.legs, stride), end, gained: leadOf(line, from, locate(line, end).distance) });
    }
  }
  return undefined;
}

/** A straight stride lengthens the run before it. */
function joined(legs: readonly Leg[], stride: readonly Leg[]): Leg[] {
  const [last, first] = [legs.at(-1)?.go, stride[0]?.go];
  return last && first ? [...legs.slice(0, -1), { go: last + first }, ...stride.slice(1)] : [...legs, ...stride];
}
