import type { Spot } from '../app/views/chart.ts';

/** An upright rectangle, from its least corner to its greatest, in feet or in pixels. */
export interface Box {
  x0: number;
  y0: number;
  x1: number;
  y1: number;
}

/** A rectangle in pixels, turned clockwise by `angle` radians from pointing up the picture. */
export interface Body extends Spot {
  angle: number;
  length: number;
  width: number;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

export function distance(a: Spot, b: Spot): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** The pixel so far ahead of a spot and so far to its right. */
export function offset(from: Spot, angle: number, ahead: number, right: number = 0): Spot {
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  return { x: from.x + sin * ahead + cos * right, y: from.y - cos * ahead + sin * right };
}

/** The inverse of `offset`. */
export function relative(from: Spot, angle: number, to: Spot): { ahead: number; right: number } {
  const [sin, cos, dx, dy] = [Math.sin(angle), Math.cos(angle), to.x - from.x, to.y - from.y];
  return { ahead: dx * sin - dy * cos, right: dx * cos + dy * sin };
}

export function angleTo(from: Spot, to: Spot): number {
  return Math.atan2(to.x - from.x, from.y - to.y);
}

export function between(a: Spot, b: Spot, share: number): Spot {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function around({ x, y }: Spot, width: number, height: number = width): Box {
  return { x0: x - width / 2, y0: y - height / 2, x1: x + width / 2, y1: y + height / 2 };
}

export function boundsOf(spots: Spot[]): Box {
  const box = { x0: Infinity, y0: Infinity, x1: -Infinity, y1: -Infinity };
  for (const { x, y } of spots) {
    box.x0 = Math.min(box.x0, x);
    box.y0 = Math.min(box.y0, y);
    box.x1 = Math.max(box.x1, x);
    box.y1 = Math.max(box.y1, y);
  }
  return box;
}

export function boundsOfBody(body: Body): Box {
  const [sin, cos] = [Math.abs(Math.sin(body.angle)), Math.abs(Math.cos(body.angle))];
  return around(body, body.length * sin + body.width * cos, body.length * cos + body.width * sin);
}

export function endsOf({ x0, y0, x1, y1 }: Box): Spot[] {
  return [
    { x: x0, y: y0 },
    { x: x1, y: y1 },
  ];
}

export function centreOf({ x0, y0, x1, y1 }: Box): Spot {
  return { x: (x0 + x1) / 2, y: (y0 + y1) / 2 };
}

export function spanOf({ x0, y0, x1, y1 }: Box): number {
  return Math.max(x1 - x0, y1 - y0);
}

export function grow({ x0, y0, x1, y1 }: Box, by: number): Box {
  return { x0: x0 - by, y0: y0 - by, x1: x1 + by, y1: y1 + by };
}

export function holds(box: Box, { x, y }: Spot): boolean {
  return x >= box.x0 && x <= box.x1 && y >= box.y0 && y <= box.y1;
}

export function overlap(a: Box, b: Box): boolean {
  return a.x0 < b.x1 && b.x0 < a.x1 && a.y0 < b.y1 && b.y0 < a.y1;
}

export function nearestIn(box: Box, { x, y }: Spot): Spot {
  return { x: clamp(x, box.x0, box.x1), y: clamp(y, box.y0, box.y1) };
}

/** The stretches of a line that lie inside a box. A dashed line costs by its length, seen or not. */
export function runsWithin(box: Box, points: Spot[]): Spot[][] {
  const runs: Spot[][] = [];
  let from = points[0];
  for (const to of points.slice(1)) {
    if (!from) break;
    const [enterX, leaveX] = crossing(from.x, to.x, box.x0, box.x1);
    const [enterY, leaveY] = crossing(from.y, to.y, box.y0, box.y1);
    const [enter, leave] = [Math.max(0, enterX, enterY), Math.min(1, leaveX, leaveY)];
    if (enter < leave && distance(from, to) > 0) {
      if (enter > 0 || runs.length === 0) runs.push([between(from, to, enter)]);
      runs.at(-1)?.push(between(from, to, leave));
    }
    from = to;
  }
  return runs;
}

function crossing(from: number, to: number, least: number, most: number): [number, number] {
  if (from === to) return from >= least && from <= most ? [0, 1] : [1, 0];
  const [a, b] = [(least - from) / (to - from), (most - from) / (to - from)];
  return a < b ? [a, b] : [b, a];
}

/** The least of 1, 2, 5, 10, 20 and so on that is at least `value`. */
export function roundStep(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * ([1, 2, 5].find((step: number): boolean => step * power >= value) ?? 10);
}
