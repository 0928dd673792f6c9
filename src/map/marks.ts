import type { ChartMark, Spot } from '../app/views/chart.ts';
import { type Frame, pixelOf, runsOf } from './frame.ts';
import { DANGER, INK, MUTED, sideColour, WARNING } from './palette.ts';
import { drawArrowhead, fill, fillEdged, type Pen, stroke, trace, traceBurst, traceCircle } from './pen.ts';
import { angleTo, between, boundsOf, centreOf } from './plane.ts';

/** The part of a mark that lies on the ground, under the tokens. */
export function drawMarkBelow(pen: Pen, mark: ChartMark, frame: Frame): void {
  if (mark.kind === 'path') drawPath(pen, mark.points, sideColour(mark.side), frame);
  else if (mark.kind === 'drift') drawDrift(pen, mark.points, sideColour(mark.side), frame);
  else if (mark.kind === 'blast') drawBlast(pen, mark.outline, frame);
  else if (mark.kind === 'shot') {
    trace(pen, ...runsOf(frame, [mark.from, mark.to]));
    if (mark.hit) stroke(pen, `${DANGER}90`, 8);
    stroke(pen, mark.hit ? '#fff3c4' : MUTED, 2.5, mark.hit ? undefined : [16, 9]);
  }
}

/** The part of a mark that shows over the tokens: where something struck, or missed. */
export function drawMarkAbove(pen: Pen, mark: ChartMark, frame: Frame): void {
  if (mark.kind === 'impact') drawBurst(pen, pixelOf(frame, mark.at), 22);
  else if (mark.kind === 'shot' && mark.hit) drawBurst(pen, pixelOf(frame, mark.to), 13);
}

function drawPath(pen: Pen, points: Spot[], colour: string, frame: Frame): void {
  trace(pen, ...runsOf(frame, points));
  stroke(pen, `${colour}30`, 15);
  stroke(pen, colour, 4);
  if (!points[0]) return;
  traceCircle(pen, pixelOf(frame, points[0]), 6);
  fill(pen, INK);
  stroke(pen, colour, 3);
}

function drawDrift(pen: Pen, points: Spot[], colour: string, frame: Frame): void {
  const runs = runsOf(frame, points, 40);
  trace(pen, ...runs);
  stroke(pen, colour, 5, [0.1, 12]);
  const [before, end] = runs.at(-1)?.slice(-2) ?? [];
  if (before && end) drawArrowhead(pen, end, angleTo(before, end), 17, colour);
}

function drawBlast(pen: Pen, outline: Spot[], frame: Frame): void {
  const rim = outline.map((point: Spot): Spot => pixelOf(frame, point));
  const heart = centreOf(boundsOf(rim));
  trace(pen, rim);
  pen.closePath();
  fill(pen, '#ff6a2b80');
  stroke(pen, DANGER, 3);
  trace(
    pen,
    rim.map((point: Spot): Spot => between(heart, point, 0.6)),
  );
  fill(pen, `${WARNING}70`);
}

function drawBurst(pen: Pen, at: Spot, radius: number): void {
  traceBurst(pen, at, radius, radius * 0.52);
  fillEdged(pen, DANGER);
  traceBurst(pen, at, radius * 0.62, radius * 0.34);
  fill(pen, WARNING);
}
