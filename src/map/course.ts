import type { ChartCourse, Spot } from '../app/views/chart.ts';
import { type Frame, pixelOf, runsOf } from './frame.ts';
import { INK, PAPER } from './palette.ts';
import { drawArrowhead, fill, type Pen, stroke, trace } from './pen.ts';
import { angleTo, clamp, grow, holds, offset } from './plane.ts';

export function drawCourse(pen: Pen, course: ChartCourse, frame: Frame): void {
  const width = Math.max(course.width * frame.scale, 22);
  const runs = runsOf(frame, course.loop ? closed(course.points) : course.points, width);
  pen.lineCap = 'butt';
  pen.lineJoin = 'miter';
  trace(pen, ...runs);
  if (course.kind === 'railway') drawRailway(pen, runs, width, frame.scale);
  else if (course.kind === 'road') drawRoad(pen, runs, width);
  else drawTrack(pen, runs, width);
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  drawFinishLine(pen, course, width, frame);
}

/** Round to the start and a little further, so that the ends meet on a straight. */
function closed(points: Spot[]): Spot[] {
  const [first, second] = points;
  return first && second ? [...points, first, { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 }] : points;
}

function drawRoad(pen: Pen, runs: Spot[][], width: number): void {
  const paint = clamp(width / 45, 2, 6);
  stroke(pen, '#2c3038', width + paint * 4);
  stroke(pen, '#c9b46a', paint, [paint * 8, paint * 8]);
  traceSides(pen, runs, width / 2);
  stroke(pen, '#9a9ea6', paint);
}

function drawTrack(pen: Pen, runs: Spot[][], width: number): void {
  stroke(pen, '#6f5638', width);
  stroke(pen, '#876c49', 2, [14, 14]);
  traceSides(pen, runs, width / 2);
  stroke(pen, '#c9b896', 4);
}

function drawRailway(pen: Pen, runs: Spot[][], width: number, scale: number): void {
  const gauge = clamp(scale * 5, 11, width * 0.55);
  stroke(pen, '#4a4a47', Math.max(width, gauge * 2.2));
  stroke(pen, '#7a5c3c', gauge * 1.6, [gauge * 0.28, gauge * 0.4]);
  traceSides(pen, runs, gauge / 2);
  stroke(pen, '#b9c0c9', Math.max(gauge / 10, 2));
}

/** Traces a line on either side of the centre. */
function traceSides(pen: Pen, runs: Spot[][], apart: number): void {
  const side = (run: Spot[], right: number): Spot[] => {
    return run.map((point: Spot, at: number): Spot => {
      const [before, after] = [run[at - 1], run[at + 1]];
      const into = before ? angleTo(before, point) : angleTo(point, after ?? point);
      const turn = after ? angleTo(point, after) - into : 0;
      const half = Math.atan2(Math.sin(turn), Math.cos(turn)) / 2;
      return offset(point, into + half, 0, right / Math.max(Math.cos(half), 0.5));
    });
  };
  trace(pen, ...runs.flatMap((run: Spot[]): Spot[][] => [side(run, -apart), side(run, apart)]));
}

function drawFinishLine(pen: Pen, { points, loop }: ChartCourse, width: number, frame: Frame): void {
  const [first, second] = loop ? points : points.slice(-2);
  if (!first || !second) return;
  const start = pixelOf(frame, loop ? first : second);
  if (!holds(grow(frame.plot, width), start)) return;
  const angle = angleTo(pixelOf(frame, first), pixelOf(frame, second));
  const checks = clamp(Math.round(width / 10), 3, 24);
  const side = width / checks;
  for (let check = 0; check < checks; check++) {
    for (const row of [0, 1]) {
      const corner = (ahead: number, right: number): Spot => {
        return offset(start, angle, (row - ahead) * side, (check + right) * side - width / 2);
      };
      trace(pen, [corner(0, 0), corner(0, 1), corner(1, 1), corner(1, 0)]);
      fill(pen, (check + row) % 2 ? PAPER : INK);
    }
  }
  drawArrowhead(pen, offset(start, angle, side + 26), angle, 15, '#c9b896');
}
