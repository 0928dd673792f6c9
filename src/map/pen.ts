import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import type { Spot } from '../app/views/chart.ts';
import { INK } from './palette.ts';
import { type Body, type Box, offset } from './plane.ts';

export type Pen = SKRSContext2D;

export interface Picture {
  /** The file's name. */
  name: string;
  data: Buffer;
  /** Describes the picture, in at most 1,024 characters. */
  alt: string;
}

/** The width in drawing units. A phone shows about 360 points of it, so 25 units here are 10 points there. */
export const WIDTH = 900;
/** Encoding and upload cost by the pixel, and two for each point of an embed on a phone are enough to look sharp. */
const PIXELS = 600;

/** Flat colour suits PNG, and with no row filter and the lightest compression it is quicker than JPEG or WebP. */
const QUICK_PNG = { compressionLevel: 1, filters: 0x08 };

const canvas = createCanvas(PIXELS, 1);
export const pen: Pen = canvas.getContext('2d', { alpha: false });

/** Draws now and encodes on another thread. The encoder takes a snapshot, so one canvas serves every picture. */
export function paint(height: number, draw: (pen: Pen) => void): Promise<Buffer> {
  const [density, rows] = [PIXELS / WIDTH, Math.floor((height * PIXELS) / WIDTH)];
  if (canvas.height !== rows) canvas.height = rows;
  pen.reset();
  pen.scale(density, density);
  pen.lineJoin = 'round';
  pen.lineCap = 'round';
  draw(pen);
  return canvas.encode('png', QUICK_PNG);
}

export function trace(pen: Pen, ...lines: Spot[][]): void {
  pen.beginPath();
  for (const line of lines) {
    for (const [at, { x, y }] of line.entries()) {
      if (at === 0) pen.moveTo(x, y);
      else pen.lineTo(x, y);
    }
  }
}

export function stroke(pen: Pen, colour: string, width: number, dashes?: number[]): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  if (dashes) pen.setLineDash(dashes);
  pen.stroke();
  if (dashes) pen.setLineDash([]);
}

export function fill(pen: Pen, colour: string): void {
  pen.fillStyle = colour;
  pen.fill();
}

/** Fills the traced shape inside a dark edge, which sets it off from any ground. */
export function fillEdged(pen: Pen, colour: string): void {
  pen.closePath();
  stroke(pen, INK, 4);
  fill(pen, colour);
}

export function fillBox(pen: Pen, { x0, y0, x1, y1 }: Box, colour: string, radius: number = 0): void {
  pen.beginPath();
  pen.roundRect(x0, y0, x1 - x0, y1 - y0, radius);
  fill(pen, colour);
}

export function traceBody(pen: Pen, body: Body): void {
  const corner = (ahead: number, right: number): Spot =>
    offset(body, body.angle, ahead * body.length, right * body.width);
  trace(pen, [corner(0.5, -0.5), corner(0.5, 0.5), corner(-0.5, 0.5), corner(-0.5, -0.5)]);
  pen.closePath();
}

/** Draws in a body's own coordinates, in which it measures `width` by `length`. */
export function within(pen: Pen, body: Body, width: number, length: number, draw: () => void): void {
  const [sin, cos] = [Math.sin(body.angle), Math.cos(body.angle)];
  const [across, along] = [body.width / width, body.length / length];
  pen.save();
  pen.transform(cos * across, sin * across, -sin * along, cos * along, body.x, body.y);
  draw();
  pen.restore();
}

export function traceCircle(pen: Pen, { x, y }: Spot, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, Math.PI * 2);
}

export function traceBurst(pen: Pen, at: Spot, outer: number, inner: number): void {
  const corner = (_: unknown, step: number): Spot => offset(at, (step * Math.PI) / 9, step % 2 ? inner : outer);
  trace(pen, Array.from({ length: 18 }, corner));
}

export function drawArrowhead(pen: Pen, tip: Spot, angle: number, size: number, colour: string): void {
  const barb = (side: number): Spot => offset(tip, angle, -size, side * size * 0.6);
  trace(pen, [tip, barb(1), offset(tip, angle, -size * 0.7), barb(-1)]);
  fillEdged(pen, colour);
}
