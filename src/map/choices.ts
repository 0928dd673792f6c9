import type { ChartChoice, Spot } from '../app/views/chart.ts';
import { type Frame, isFighter, pixelOf, runsOf } from './frame.ts';
import { DANGER, INK, PAPER } from './palette.ts';
import { drawArrowhead, type Pen, stroke, trace } from './pen.ts';
import type { Piece } from './pieces.ts';
import { distance, offset, radians } from './plane.ts';
import { haloOf } from './tokens.ts';

/** A move on offer, with the arrow that shows its final facing. */
export interface Route {
  choice: ChartChoice;
  end: Spot;
  tip: Spot;
  angle: number;
}

export const ROUTE_ARROW = 24;

/** Moves that hit come first, so that a stretch shared with a clear move is drawn as clear. */
export function routesOf(choices: ChartChoice[], frame: Frame, pieces: Piece[]): Route[] {
  const ordered = choices.toSorted((a: ChartChoice, b: ChartChoice): number => Number(b.hits) - Number(a.hits));
  return ordered.flatMap((choice: ChartChoice): Route[] => {
    const [first, last] = [choice.points[0], choice.points.at(-1)];
    if (!first || !last) return [];
    const [end, angle] = [pixelOf(frame, last), radians(choice.facing)];
    const mover = pieces.find(({ token }: Piece): boolean => isFighter(token) && distance(token, first) < 1);
    // The arrow of a turn on the spot would be lost under the vehicle.
    const clearance = mover ? Math.max(haloOf(mover) + 8 - distance(mover, end), 0) : 0;
    return [{ choice, end, angle, tip: offset(end, angle, clearance + ROUTE_ARROW) }];
  });
}

export function colourOf({ hits }: ChartChoice): string {
  return hits ? DANGER : PAPER;
}

export function drawRoute(pen: Pen, { choice, end, tip, angle }: Route, frame: Frame): void {
  trace(pen, ...runsOf(frame, choice.points), [end, offset(tip, angle, -ROUTE_ARROW / 2)]);
  stroke(pen, `${INK}80`, 8);
  stroke(pen, colourOf(choice), 4, choice.hits ? [9, 9] : undefined);
}

export function drawRouteArrow(pen: Pen, { choice, tip, angle }: Route): void {
  drawArrowhead(pen, tip, angle, ROUTE_ARROW, colourOf(choice));
}
