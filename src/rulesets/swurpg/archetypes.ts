// The bands that a chassis is built inside. They advise, and never refuse.

import { rankOf, SIZES } from '../../engine/sizes.ts';
import { feet, signed } from '../../engine/words.ts';
import { ARCHETYPE_NAMES, type Archetype, type ChassisBlock } from './block.ts';

const LINES = {
  size: { label: 'Size', show: (rank: number): string => SIZES[rank] ?? '' },
  handling: { label: 'Handling', show: signed },
  armor: { label: 'Armor', show: signed },
  ac: { label: 'AC', show: String },
  hp: { label: 'HP', show: String },
  resistance: { label: 'Damage Resistance', show: String },
  speed: { label: 'Speed', show: feet },
  cover: { label: 'Rider Cover', show: signed },
  stations: { label: 'Crew', show: String },
};

type Line = keyof typeof LINES;
const LINE_NAMES = Object.keys(LINES) as Line[];

const LARGE = rankOf('Large');
const HUGE = rankOf('Huge');

const BANDS: Record<Archetype, Record<Line, [least: number, most: number]>> = {
  'Speeder bike': {
    size: [LARGE, LARGE],
    handling: [2, 4],
    armor: [0, 1],
    ac: [12, 14],
    hp: [20, 30],
    resistance: [0, 2],
    speed: [90, 120],
    cover: [0, 0],
    stations: [1, 1],
  },
  Landspeeder: {
    size: [LARGE, LARGE],
    handling: [1, 2],
    armor: [1, 2],
    ac: [11, 13],
    hp: [35, 55],
    resistance: [2, 4],
    speed: [60, 90],
    cover: [2, 2],
    stations: [1, 2],
  },
  Airspeeder: {
    size: [LARGE, LARGE],
    handling: [2, 3],
    armor: [1, 2],
    ac: [12, 14],
    hp: [40, 60],
    resistance: [2, 4],
    speed: [100, 150],
    cover: [2, 2],
    stations: [2, 2],
  },
  'Light walker': {
    size: [LARGE, HUGE],
    handling: [-1, 1],
    armor: [3, 5],
    ac: [12, 15],
    hp: [80, 140],
    resistance: [6, 10],
    speed: [30, 40],
    cover: [2, 5],
    stations: [1, 2],
  },
  'Heavy walker': {
    size: [HUGE, rankOf('Gargantuan')],
    handling: [-2, 0],
    armor: [6, 8],
    ac: [12, 16],
    hp: [200, 400],
    resistance: [12, 18],
    speed: [20, 30],
    cover: [5, 5],
    stations: [3, Number.POSITIVE_INFINITY],
  },
};

function bandText(archetype: Archetype, line: Line): string {
  const [least, most] = BANDS[archetype][line];
  const { show } = LINES[line];
  if (least === most) return show(least);
  return Number.isFinite(most) ? `${show(least)} to ${show(most)}` : `${show(least)} or more`;
}

export function bandsText(archetype: Archetype): string {
  return LINE_NAMES.map((line) => `${LINES[line].label} ${bandText(archetype, line)}`).join(', ');
}

function outside(block: ChassisBlock, archetype: Archetype): string[] {
  return LINE_NAMES.flatMap((line) => {
    const value = line === 'size' ? rankOf(block.size) : block[line];
    const [least, most] = BANDS[archetype][line];
    const { label, show } = LINES[line];
    if (value >= least && value <= most) return [];
    return `${label} ${show(value)} is outside the ${archetype.toLowerCase()} band (${bandText(archetype, line)}).`;
  });
}

export function remarks(block: ChassisBlock): string[] {
  return (block.archetype ? [block.archetype] : ARCHETYPE_NAMES)
    .map((archetype) => outside(block, archetype))
    .reduce((fewest, found) => (found.length < fewest.length ? found : fewest));
}
