import type { Shape } from '../app/views/chart.ts';
import { clamp } from './plane.ts';

/** `side`, `shade` and `tint` take the colour of the token's side. */
export type Tone = 'side' | 'shade' | 'tint' | 'cloth' | 'wood' | 'iron' | 'glass' | 'hide' | 'dark' | 'glow';

/** A drawing from above, 100 long, centred on 0,0 with its front toward -y. */
export interface Silhouette {
  /** Its width as drawn, and how far that may be stretched to fill a footprint. */
  width: number;
  stretch: number;
  /** SVG paths, bottom first. The structure is outlined, and the details on top of it are not. */
  structure: [Tone, string][];
  details: [Tone, string][];
}

/** A path and its mirror image. Paths use absolute `x,y` pairs. */
function pair(path: string): string {
  return path + path.replace(/(-?[\d.]+),/g, (_: string, x: string): string => `${-Number(x)},`);
}

/** A polygon, from the corners of its right half. */
function even(half: string): string {
  const corners = half.split(' ');
  const left = corners.toReversed().map((corner: string): string => `-${corner}`);
  return `M${[...corners, ...left].join('L')}Z`;
}

function slab(x0: number, y0: number, x1: number, y1: number, r: number = 0): string {
  const top = `M${x0 + r},${y0}L${x1 - r},${y0}Q${x1},${y0} ${x1},${y0 + r}L${x1},${y1 - r}Q${x1},${y1} ${x1 - r},${y1}`;
  return `${top}L${x0 + r},${y1}Q${x0},${y1} ${x0},${y1 - r}L${x0},${y0 + r}Q${x0},${y0} ${x0 + r},${y0}Z`;
}

function oval(x: number, y: number, rx: number, ry: number = rx): string {
  const half = (sign: number): string => {
    const [from, to, bulge] = [y - sign * ry, y + sign * ry, x + (sign * rx * 4) / 3];
    return `C${bulge},${from} ${bulge},${to} ${x},${to}`;
  };
  return `M${x},${y - ry}${half(1)}${half(-1)}Z`;
}

function each(positions: number[], path: (at: number) => string): string {
  return positions.map(path).join('');
}

function sail(y: number, reach: number): string {
  return `M${-reach},${y}Q0,${y - 27} ${reach},${y}Q0,${y - 3} ${-reach},${y}Z`;
}

const RIDER = oval(0, 4, 17, 8);
const HORSE =
  'M0,-50C5,-50 7,-40 7,-32L8,-20C17,-16 16,-2 14,8C19,22 17,40 0,40C-17,40 -19,22 -14,8C-16,-2 -17,-16 -8,-20L-7,-32C-7,-40 -5,-50 0,-50Z';
const MANE = `M0,-36Q5,-22 0,-8Q-5,-22 0,-36ZM0,34Q7,44 0,52Q-7,44 0,34Z${pair('M3,-33L10,-40L8,-29Z')}`;

export const SILHOUETTES: Record<Exclude<Shape, 'obstacle' | 'terrain'> | 'horse', Silhouette> = {
  ship: {
    width: 56,
    stretch: 1.1,
    structure: [
      ['side', 'M0,-50C14,-36 21,-16 21,6C21,24 19,38 15,50L-15,50C-19,38 -21,24 -21,6C-21,-16 -14,-36 0,-50Z'],
      ['shade', 'M0,-38C9,-27 14,-12 14,6L12,33L-12,33L-14,6C-14,-12 -9,-27 0,-38Z'],
      ['cloth', sail(-6, 25) + sail(22, 30)],
    ],
    details: [
      ['tint', slab(-9, 39, 9, 45, 2)],
      ['wood', oval(0, -5, 3) + oval(0, 23, 3)],
    ],
  },
  boat: {
    width: 42,
    stretch: 1.2,
    structure: [
      ['side', 'M0,-50C16,-34 21,-12 21,10L17,48L-17,48L-21,10C-21,-12 -16,-34 0,-50Z'],
      ['shade', 'M-13,-14Q0,-24 13,-14L14,10L11,41L-11,41L-14,10Z'],
    ],
    details: [
      ['cloth', each([-4, 18], (y: number): string => slab(-14, y, 14, y + 7))],
      ['tint', even('0,-40 7,-26')],
    ],
  },
  airship: {
    width: 52,
    stretch: 1.15,
    structure: [
      ['shade', even('4,22 21,40 21,50 0,45')],
      ['iron', pair(slab(17, -4, 27, 14, 4))],
      ['side', 'M0,-50C18,-48 22,-24 21,-8C20,14 10,36 0,48C-10,36 -20,14 -21,-8C-22,-24 -18,-48 0,-50Z'],
    ],
    details: [
      ['tint', 'M0,-49C13,-36 12,12 0,46C-12,12 -13,-36 0,-49Z'],
      ['shade', `M-17,-35Q0,-42 17,-35L18,-30Q0,-37 -18,-30Z${even('0,20 2.5,36 0,50')}`],
      ['cloth', pair(oval(22, 16, 7, 2))],
    ],
  },
  balloon: {
    width: 100,
    stretch: 1,
    structure: [['side', oval(0, 0, 46)]],
    details: [
      ['shade', pair('M0,0L17,-41Q35,-33 42,-17ZM0,0L42,17Q35,33 17,41Z')],
      ['cloth', oval(0, 0, 12)],
    ],
  },
  wagon: {
    width: 68,
    stretch: 1.5,
    structure: [
      ['iron', pair(slab(26, -40, 34, -12, 3) + slab(26, 10, 34, 44, 3))],
      ['wood', slab(-22, -50, 22, -24, 4)],
      ['side', slab(-26, -30, 26, 50, 8)],
    ],
    details: [
      ['tint', slab(-11, -28, 11, 48)],
      ['shade', each([-14, 8, 30], (y: number): string => slab(-25, y, 25, y + 4))],
    ],
  },
  chariot: {
    width: 130,
    stretch: 1.55,
    structure: [
      ['wood', slab(-60, 8, 60, 20)],
      ['iron', pair(slab(51, -26, 65, 50, 6))],
      ['side', 'M-44,46L-44,-6C-44,-64 44,-64 44,-6L44,46Z'],
    ],
    details: [
      ['shade', 'M-30,45L-30,-2C-30,-42 30,-42 30,-2L30,45Z'],
      ['cloth', oval(0, 10, 13, 17)],
    ],
  },
  car: {
    width: 46,
    stretch: 1.25,
    structure: [
      ['dark', pair(slab(17, -37, 24, -19, 2) + slab(17, 20, 24, 38, 2))],
      ['side', 'M0,-50C16,-50 21,-45 21,-32L21,41Q21,50 12,50L-12,50Q-21,50 -21,41L-21,-32C-21,-45 -16,-50 0,-50Z'],
    ],
    details: [
      ['glass', 'M-17,-16Q0,-26 17,-16L16,35Q0,41 -16,35Z'],
      ['tint', slab(-13, -5, 13, 27, 4)],
      ['glow', pair('M8,-48Q16,-47 18,-40L9,-42Z')],
    ],
  },
  bike: {
    width: 46,
    stretch: 1.1,
    structure: [
      ['iron', `${slab(-5, -50, 5, 50, 5)}${even('0,-31 23,-24 23,-18 0,-24')}`],
      ['side', 'M0,-36C14,-34 13,-10 9,6L9,32Q0,44 -9,32L-9,6C-13,-10 -14,-34 0,-36Z'],
      ['shade', RIDER + pair('M10,0L15,-21L21,-20L17,3Z')],
      ['cloth', oval(0, 0, 8, 9)],
    ],
    details: [['glow', oval(0, -34, 5, 3)]],
  },
  aircraft: {
    width: 112,
    stretch: 1.4,
    structure: [
      ['side', `${even('0,-24 50,-15 56,-10 55,-3 0,5')}${even('0,31 20,40 20,48 0,46')}`],
      ['tint', 'M0,-50C9,-46 10,-26 9,-10L3,50L-3,50L-9,-10C-10,-26 -9,-46 0,-50Z'],
    ],
    details: [
      ['shade', pair('M33,-17L41,-16L41,-2L33,-1Z')],
      ['glass', oval(0, -18, 5, 11)],
      ['cloth', oval(0, -46, 17, 2)],
    ],
  },
  tank: {
    width: 60,
    stretch: 1.4,
    structure: [
      ['iron', pair(slab(17, -36, 30, 50, 5))],
      ['side', even('15,-38 21,-28 21,46')],
      ['tint', slab(-3.5, -50, 3.5, 0) + slab(-15, -8, 15, 28, 11)],
    ],
    details: [
      ['dark', pair(each([-26, -13, 0, 13, 26, 39], (y: number): string => slab(22, y, 30, y + 3)))],
      ['shade', oval(0, 13, 6) + slab(-13, 35, 13, 41)],
    ],
  },
  engine: {
    width: 48,
    stretch: 1.3,
    structure: [
      ['cloth', even('0,-50 21,-33')],
      ['iron', slab(-22, -33, 22, 44, 2)],
      ['side', slab(-15, -35, 15, 20, 8)],
      ['shade', slab(-24, 16, 24, 48, 4)],
    ],
    details: [
      ['tint', slab(-15, -11, 15, -8) + slab(-15, 6, 15, 9) + slab(-10, 25, 10, 39, 2)],
      ['dark', oval(0, -22, 8)],
      ['glow', oval(0, -1, 4.5)],
    ],
  },
  railcar: {
    width: 48,
    stretch: 1.3,
    structure: [
      ['iron', slab(-6, -50, 6, 50)],
      ['side', 'M-15,-46L15,-46L23,-38L23,45L-23,45L-23,-38Z'],
    ],
    details: [
      ['tint', slab(-8, -22, 8, 38, 3)],
      ['cloth', even('0,-42 11,-26 0,-30')],
      ['shade', pair(each([-32, -14, 4, 22], (y: number): string => slab(13, y, 19, y + 12)))],
    ],
  },
  speeder: {
    width: 54,
    stretch: 1.2,
    structure: [
      ['shade', even('6,0 27,26 27,40 6,34')],
      ['side', even('0,-28 4,-28 5,-50 9,-50 15,0 13,36 0,42')],
      ['iron', pair(slab(15, 16, 25, 42, 4))],
    ],
    details: [
      ['glass', oval(0, 4, 7, 14)],
      ['glow', pair('M16,43L24,43L20,54Z')],
    ],
  },
  walker: {
    width: 88,
    stretch: 1.15,
    structure: [
      ['iron', pair(`M14,-12L34,-26L38,-19L16,0ZM16,20L38,32L34,40L14,32Z${slab(5, -50, 9, -34)}`)],
      ['shade', pair(slab(27, -35, 44, -14, 5) + slab(27, 28, 44, 50, 5))],
      ['side', even('14,-17 22,-8 22,32 14,42')],
      ['tint', even('10,-41 15,-30 12,-17')],
    ],
    details: [
      ['glass', slab(-8, -35, 8, -30)],
      ['shade', slab(-11, 0, 11, 6) + slab(-11, 12, 11, 18) + slab(-11, 24, 11, 30)],
    ],
  },
  mount: {
    width: 40,
    stretch: 1.2,
    structure: [
      ['hide', HORSE],
      ['side', slab(-18, -11, 18, 24, 5)],
      ['shade', RIDER],
      ['cloth', oval(0, 2, 7)],
    ],
    details: [['dark', MANE]],
  },
  horse: {
    width: 38,
    stretch: 1.15,
    structure: [['hide', HORSE]],
    details: [
      ['dark', MANE],
      ['side', slab(-14, -8, 14, 6, 2)],
    ],
  },
  creature: {
    width: 100,
    stretch: 1,
    structure: [['side', oval(0, 0, 47)]],
    details: [['dark', `${oval(0, -14, 15)}M-26,27C-26,-3 26,-3 26,27Q0,42 -26,27Z`]],
  },
};

/** Many rules give every vehicle a square footprint. A ship drawn that wide would not look like one. */
export function drawnWidth(shape: Shape | 'horse', length: number, width: number): number {
  if (shape === 'obstacle' || shape === 'terrain') return width;
  const silhouette = SILHOUETTES[shape];
  return clamp(width, 0, (length * silhouette.width * silhouette.stretch) / 100);
}
