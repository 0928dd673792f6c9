import type { Spot } from '../app/views/chart.ts';
import { around, type Body, type Box, between, boundsOfBody, clamp, distance, relative } from './plane.ts';

const CELL = 10;

/** A coarse record of how much it would cost to hide each part of the picture behind a label. */
export class Clutter {
  private readonly columns: number;
  private readonly rows: number;
  private readonly cells: Uint8Array;

  constructor(plot: Box) {
    this.columns = Math.ceil(plot.x1 / CELL);
    this.rows = Math.ceil(plot.y1 / CELL);
    this.cells = new Uint8Array(this.columns * this.rows);
  }

  addBody(body: Body, weight: number): void {
    this.visit(boundsOfBody(body), (cell: number): void => {
      const spot = { x: ((cell % this.columns) + 0.5) * CELL, y: (Math.floor(cell / this.columns) + 0.5) * CELL };
      const { ahead, right } = relative(body, body.angle, spot);
      if (Math.abs(ahead) * 2 < body.length + CELL && Math.abs(right) * 2 < body.width + CELL) this.raise(cell, weight);
    });
  }

  addSpot(spot: Spot, size: number, weight: number): void {
    this.visit(around(spot, size), (cell: number): void => this.raise(cell, weight));
  }

  addLine(points: Spot[], weight: number): void {
    for (const [at, to] of points.entries()) {
      const from = points[at - 1] ?? to;
      const steps = Math.ceil(distance(from, to) / CELL);
      for (let step = 0; step < steps; step++) this.addSpot(between(from, to, step / steps), 2, weight);
    }
  }

  under(box: Box): number {
    let sum = 0;
    this.visit(box, (cell: number): void => {
      sum += this.cells[cell] ?? 0;
    });
    return sum;
  }

  private raise(cell: number, weight: number): void {
    this.cells[cell] = Math.max(this.cells[cell] ?? 0, weight);
  }

  private visit({ x0, y0, x1, y1 }: Box, each: (cell: number) => void): void {
    const [left, right] = [clamp(Math.floor(x0 / CELL), 0, this.columns), clamp(Math.ceil(x1 / CELL), 0, this.columns)];
    const [top, bottom] = [clamp(Math.floor(y0 / CELL), 0, this.rows), clamp(Math.ceil(y1 / CELL), 0, this.rows)];
    for (let row = top; row < bottom; row++)
      for (let column = left; column < right; column++) each(row * this.columns + column);
  }
}
