import type { Chart, Spot } from '../app/views/chart.ts';
import { type Frame, pixelOf } from './frame.ts';
import { fill, fillBox, type Pen, stroke } from './pen.ts';

/** A number from 0 to 1 that is always the same for one patch of ground and one question about it. */
type Grain = (question: number) => number;

const GROUNDS: Record<Chart['ground'], (pen: Pen, frame: Frame) => void> = {
  sea: drawSea,
  sky: drawSky,
  land: drawLand,
};

/** The scenery is sparse on purpose: it is most of the ink, and every edge costs time to draw and to encode. */
export function drawGround(pen: Pen, ground: Chart['ground'], frame: Frame): void {
  GROUNDS[ground](pen, frame);
}

function drawSea(pen: Pen, frame: Frame): void {
  fillBox(pen, frame.plot, '#0f3a55');
  drawPatches(pen, frame, '#11405c');
  scatter(frame, 165, ({ x, y }: Spot, grain: Grain): void => {
    const crest = 7 + grain(3) * 4;
    pen.beginPath();
    pen.moveTo(x, y);
    for (const step of [1, 3]) pen.quadraticCurveTo(x + crest * step, y + crest, x + crest * (step + 1), y);
    stroke(pen, '#27607f', 2.5);
  });
}

function drawSky(pen: Pen, frame: Frame): void {
  fillBox(pen, frame.plot, '#2b4a80');
  const cloud = (colour: string, size: number): ((at: Spot, grain: Grain) => void) => {
    return ({ x, y }: Spot, grain: Grain): void => {
      const r = size * (0.7 + grain(3) * 0.6);
      const lean = grain(4) < 0.5 ? -1 : 1;
      fillBox(pen, { x0: x - r * 2.6, y0: y - r, x1: x + r * 2.6, y1: y }, colour, r / 2);
      for (const [across, radius] of [
        [-0.6, 1],
        [0.9, 0.7],
      ] as const) {
        pen.beginPath();
        pen.arc(x + across * lean * r, y - r * radius, r * radius, 0, Math.PI * 2);
        fill(pen, colour);
      }
    };
  };
  scatter(frame, 520, cloud('#305188', 52));
  scatter(frame, 320, cloud('#3d5f97', 23));
}

function drawLand(pen: Pen, frame: Frame): void {
  fillBox(pen, frame.plot, '#31452f');
  drawPatches(pen, frame, '#364b32');
  scatter(frame, 165, ({ x, y }: Spot, grain: Grain): void => {
    const blade = 7 + grain(3) * 5;
    pen.beginPath();
    for (const lean of [-1, 0, 1]) {
      pen.moveTo(x + lean * 4, y);
      pen.lineTo(x + lean * 8, y - blade + Math.abs(lean) * 3);
    }
    stroke(pen, '#4b6442', 2.2);
  });
}

function drawPatches(pen: Pen, frame: Frame, colour: string): void {
  scatter(frame, 480, ({ x, y }: Spot, grain: Grain): void => {
    for (const row of [0, 1, 2]) {
      const [middle, reach] = [x + (grain(3 + row) - 0.5) * 110, 60 + grain(6 + row) * 70];
      fillBox(pen, { x0: middle - reach, y0: y + row * 34, x1: middle + reach, y1: y + row * 34 + 40 }, colour, 20);
    }
  });
}

/** Visits spots about `spacing` pixels apart. They are fixed to the ground, so the scenery slides by as a chase moves. */
function scatter(frame: Frame, spacing: number, visit: (at: Spot, grain: Grain) => void): void {
  const { world } = frame;
  const patch = 2 ** (Math.round(Math.log2(spacing / frame.scale) * 2) / 2);
  for (let column = Math.floor(world.x0 / patch - 0.5); column < world.x1 / patch + 0.5; column++) {
    for (let row = Math.floor(world.y0 / patch - 0.5); row < world.y1 / patch + 0.5; row++) {
      const grain = (question: number): number => {
        return Math.abs(Math.sin(column * 12.9898 + row * 78.233 + question * 37.719) * 43758.5453) % 1;
      };
      const spot = { x: (column + grain(0) * 0.8) * patch, y: (row + grain(1) * 0.8) * patch };
      if (grain(2) < 0.75) visit(pixelOf(frame, spot), grain);
    }
  }
}
