import type { Chart, ChartChoice, ChartMark, Spot, Token } from '../app/views/chart.ts';
import { WIDTH } from './pen.ts';
import {
  around,
  type Box,
  boundsOf,
  boundsOfBody,
  centreOf,
  clamp,
  distance,
  endsOf,
  grow,
  holds,
  radians,
  runsWithin,
  spanOf,
} from './plane.ts';

/** Which part of the world the picture shows. */
export interface Frame {
  height: number;
  /** The pixels that show the ground. The axes take the rest. */
  plot: Box;
  /** The feet that those pixels cover. */
  world: Box;
  /** Pixels to a foot. */
  scale: number;
}

export const GUTTER = 35;
/** Pixels kept round the subject, for enlarged tokens and their labels. */
const MARGIN = 92;
const LEAST_SPAN = 30;
/** No taller than it is wide, since Discord shrinks a tall picture. */
const HEIGHTS = { least: 620, most: WIDTH };

export function frameOf(chart: Chart): Frame {
  const subject = subjectOf(chart);
  const [wide, tall] = [Math.max(subject.x1 - subject.x0, LEAST_SPAN), Math.max(subject.y1 - subject.y0, LEAST_SPAN)];
  const margin = chart.course?.loop && !chart.choices?.length ? MARGIN * 0.6 : MARGIN;
  const trim = GUTTER + 2 * margin;
  const scale = Math.min((WIDTH - trim) / wide, (HEIGHTS.most - trim) / tall);
  // Labels need room too, so a crowd gets the whole square.
  const needed = Math.max(tall * scale + trim, chart.tokens.filter(isFighter).length * 45);
  const height = clamp(Math.ceil(needed / 20) * 20, HEIGHTS.least, HEIGHTS.most);
  const plot = { x0: GUTTER, y0: 0, x1: WIDTH, y1: height - GUTTER };
  return { height, plot, scale, world: around(centreOf(subject), (WIDTH - GUTTER) / scale, plot.y1 / scale) };
}

export function pixelOf({ plot, world, scale }: Frame, { x, y }: Spot): Spot {
  return { x: plot.x0 + (x - world.x0) * scale, y: plot.y1 - (y - world.y0) * scale };
}

/** The visible stretches of a line on the ground, in pixels. */
export function runsOf(frame: Frame, points: Spot[], thickness: number = 10): Spot[][] {
  const pixels = points.map((point: Spot): Spot => pixelOf(frame, point));
  return runsWithin(grow(frame.plot, thickness), pixels);
}

export function isScenery({ shape }: Token): boolean {
  return shape === 'obstacle' || shape === 'terrain';
}

export function isFighter(token: Token): boolean {
  return !isScenery(token) && !token.wrecked;
}

export function pointsOf(mark: ChartMark): Spot[] {
  if (mark.kind === 'shot') return [mark.from, mark.to];
  if (mark.kind === 'impact') return [mark.at];
  return mark.kind === 'blast' ? mark.outline : mark.points;
}

/** What must be seen, widened a little for whatever else is close by. */
function subjectOf(chart: Chart): Box {
  const choices = (chart.choices ?? []).flatMap((choice: ChartChoice): Spot[] => choice.points);
  const atHelm = choices.length > 0;
  const core = atHelm ? [...choices, ...helmOf(chart, choices)] : fightOf(chart);
  const box = boundsOf(core);
  const span = Math.max(spanOf(box), LEAST_SPAN);
  const near = grow(box, span * (atHelm ? 0.4 : 0.7));
  const neighbours = chart.tokens
    .map(extentOf)
    .filter((ends: Spot[]): boolean => ends.every((end: Spot): boolean => holds(near, end)));
  const marks = (atHelm ? [] : chart.marks).flatMap((mark: ChartMark): Spot[] => {
    // Where a vehicle came from matters less than what is about to happen.
    const reach = mark.kind === 'path' ? span * 0.35 : Math.max(span * 0.6, 60);
    return runsWithin(grow(box, reach), pointsOf(mark)).flat();
  });
  const struck = chart.tokens.filter((token: Token): boolean =>
    marks.some((spot: Spot): boolean => distance(spot, token) < 1),
  );
  return boundsOf([...core, ...neighbours.flat(), ...marks, ...struck.flatMap(extentOf)]);
}

function helmOf({ tokens }: Chart, [start]: Spot[]): Spot[] {
  return tokens
    .filter((token: Token): boolean => !!start && isFighter(token) && distance(token, start) < 1)
    .flatMap(extentOf);
}

function fightOf({ tokens, course }: Chart): Spot[] {
  const fighters = tokens.filter(isFighter);
  const spots = (fighters.length > 0 ? withoutStragglers(fighters) : tokens).flatMap(extentOf);
  if (course && (spots.length === 0 || (course.loop && course.kind === 'track'))) {
    if (course.points.length > 0) spots.push(...endsOf(grow(boundsOf(course.points), course.width / 2)));
  }
  if (course?.ahead) spots.push(course.ahead);
  return spots.length > 0 ? spots : endsOf(around({ x: 0, y: 0 }, 200, 100));
}

/** Leaves out those so far from a fight between two sides that showing them would shrink it to a dot. */
function withoutStragglers(fighters: Token[]): Token[] {
  const median = (axis: 'x' | 'y'): number => {
    const values = fighters.map((token: Token): number => token[axis]).sort((a: number, b: number): number => a - b);
    return values[values.length >> 1] ?? 0;
  };
  const heart = { x: median('x'), y: median('y') };
  const outward = fighters.toSorted((a: Token, b: Token): number => distance(a, heart) - distance(b, heart));
  const sides = new Set<number | undefined>();
  let radius = 0;
  for (const [count, token] of outward.entries()) {
    const far = distance(token, heart);
    if (sides.size > 1 && count > fighters.length / 2 && far > Math.max(radius, 100) * 10)
      return outward.slice(0, count);
    sides.add(token.side);
    radius = far;
  }
  return fighters;
}

/** The two far corners of the ground that a token and its team cover. */
function extentOf({ x, y, facing, length, width, team }: Token): Spot[] {
  const [angle, ahead] = [radians(facing), team?.length ?? 0];
  const centre = { x: x + (Math.sin(angle) * ahead) / 2, y: y + (Math.cos(angle) * ahead) / 2 };
  return endsOf(boundsOfBody({ ...centre, angle, length: length + ahead, width: Math.max(width, team?.width ?? 0) }));
}
