import type { Spot } from '../app/views/chart.ts';
import { type Frame, GUTTER, pixelOf } from './frame.ts';
import { figure, measure, write } from './lettering.ts';
import { MUTED, PANEL, PAPER } from './palette.ts';
import { fillBox, type Pen, stroke, trace, WIDTH, within } from './pen.ts';
import { type Box, roundStep } from './plane.ts';

/** The scale bar, in the bottom right corner. */
export interface Key {
  box: Box;
  feet: number;
  text: string;
}

const SIZE = 24;
/** Room for the name at the end of each axis. */
const TITLE = 106;

export function keyOf({ plot, scale }: Frame): Key {
  const feet = roundStep(70 / scale);
  const text = `${figure(feet)} ft`;
  const width = feet * scale + measure(text, SIZE) + 40;
  return { feet, text, box: { x0: plot.x1 - width, y0: plot.y1 - 36, x1: plot.x1, y1: plot.y1 } };
}

/** Lines at the axes' figures or, close enough in, round the rules' own squares. */
export function drawGrid(pen: Pen, frame: Frame, squares: number | undefined): void {
  const { plot, world } = frame;
  const square = squares && squares * frame.scale >= 14 ? squares : 0;
  const step = square || stepOf(frame);
  const across = (x: number): Spot[] => [
    { x, y: plot.y0 },
    { x, y: plot.y1 },
  ];
  const along = (y: number): Spot[] => [
    { x: plot.x0, y },
    { x: plot.x1, y },
  ];
  // A position is the middle of its square.
  const corner = (feet: number): Spot => pixelOf(frame, { x: feet + square / 2, y: feet + square / 2 });
  trace(
    pen,
    ...multiples(step, world.x0 - step, world.x1).map((x: number): Spot[] => across(corner(x).x)),
    ...multiples(step, world.y0 - step, world.y1).map((y: number): Spot[] => along(corner(y).y)),
  );
  stroke(pen, '#ffffff22', 1);
}

export function drawAxes(pen: Pen, frame: Frame, key: Key): void {
  const { plot, world, height } = frame;
  const step = stepOf(frame);
  fillBox(pen, { x0: 0, y0: 0, x1: GUTTER, y1: height }, PANEL);
  fillBox(pen, { x0: 0, y0: plot.y1, x1: WIDTH, y1: height }, PANEL);
  const drawAxis = (title: string, origin: Spot, angle: number, from: number, to: number): void => {
    const length = (to - from) * frame.scale;
    within(pen, { ...origin, angle, length: 1, width: 1 }, 1, 1, (): void => {
      write(pen, title, { x: length - 10, y: 0 }, SIZE, PAPER, 'right');
      for (const feet of multiples(step, from, to)) {
        const [at, half] = [(feet - from) * frame.scale, measure(figure(feet), SIZE) / 2];
        if (at > half && at < length - TITLE - half) write(pen, figure(feet), { x: at, y: 0 }, SIZE, MUTED, 'center');
      }
    });
  };
  drawAxis('x east', { x: GUTTER, y: plot.y1 + GUTTER / 2 }, 0, world.x0, world.x1);
  drawAxis('y north', { x: GUTTER / 2, y: plot.y1 }, -Math.PI / 2, world.y0, world.y1);
  drawKey(pen, key, frame.scale);
}

function drawKey(pen: Pen, { box, feet, text }: Key, scale: number): void {
  fillBox(pen, { ...box, x1: box.x1 + 12, y1: box.y1 + 4 }, PANEL, 10);
  fillBox(pen, { ...box, y0: box.y1 - 10, y1: box.y1 + 4 }, PANEL);
  const [left, y] = [box.x0 + 16, box.y0 + 20];
  const right = left + feet * scale;
  const post = (x: number): Spot[] => [
    { x, y: y - 6 },
    { x, y: y + 6 },
  ];
  trace(pen, post(left), post(right), [
    { x: left, y },
    { x: right, y },
  ]);
  stroke(pen, PAPER, 3);
  write(pen, text, { x: box.x1 - 10, y }, SIZE, PAPER, 'right');
}

function stepOf({ world, scale }: Frame): number {
  const farthest = Math.max(-world.x0, world.x1, -world.y0, world.y1);
  return roundStep(Math.max(measure(figure(-farthest), SIZE) + 30, 100) / scale);
}

function multiples(step: number, from: number, to: number): number[] {
  const first = Math.ceil(from / step);
  return Array.from(
    { length: Math.floor(to / step) - first + 1 },
    (_: unknown, at: number): number => (first + at) * step,
  );
}
