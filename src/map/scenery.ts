import type { Spot } from '../app/views/chart.ts';
import { MUTED, SHADOW, WARNING } from './palette.ts';
import { fill, fillEdged, type Pen, stroke, trace, traceBody, within } from './pen.ts';
import type { Piece } from './pieces.ts';
import { around, type Body, runsWithin } from './plane.ts';

/** Obstacles are solid and raised. Terrain and rubble are flat and hatched. */
export function drawScenery(pen: Pen, piece: Piece): void {
  if (piece.token.wrecked) drawHatched(pen, piece, MUTED);
  else if (piece.token.shape === 'terrain') drawHatched(pen, piece, WARNING);
  else drawBlock(pen, piece);
}

function drawHatched(pen: Pen, body: Body, colour: string): void {
  const { length, width } = body;
  const local = around({ x: 0, y: 0 }, width, length);
  const hatching: Spot[][] = [];
  for (let y = local.y0; y < local.y1 + width; y += 20) {
    hatching.push(
      ...runsWithin(local, [
        { x: local.x0, y },
        { x: local.x1, y: y - width },
      ]),
    );
  }
  within(pen, body, width, length, (): void => {
    trace(pen, ...hatching);
    stroke(pen, `${colour}60`, 1);
  });
  traceBody(pen, body);
  fill(pen, `${colour}1a`);
  stroke(pen, `${colour}90`, 2, [8, 8]);
}

function drawBlock(pen: Pen, { x, y, angle, length, width }: Body): void {
  const bevel = Math.min(length / 3, width / 3, 18);
  traceBody(pen, { x: x + 3, y: y + 5, angle, length, width });
  fill(pen, SHADOW);
  traceBody(pen, { x, y, angle, length, width });
  fillEdged(pen, '#6d727c');
  traceBody(pen, { x: x - bevel / 6, y: y - bevel / 6, angle, length: length - bevel, width: width - bevel });
  fill(pen, '#959aa3');
}
