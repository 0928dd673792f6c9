import { fitSentences } from './alt-text.ts';
import { drawable, figure, shorten, write } from './lettering.ts';
import { MUTED, PANEL, PAPER, sideColour, TROUGH } from './palette.ts';
import { fillBox, type Pen, type Picture, paint, stroke, trace, WIDTH } from './pen.ts';
import { around, clamp, roundStep } from './plane.ts';
import { drawEmblem } from './tags.ts';

export interface Odds {
  sides: SideOdds[];
  /** How many fights ended in each round, from round 1. */
  lengths: number[];
}

/** The chance of winning and its margin of error are shares of 1. */
interface SideOdds {
  name: string;
  side: number;
  chance: number;
  margin: number;
}

const [LEFT, RIGHT] = [36, WIDTH - 36];
const HEADING = 70;
const ROW = 84;
const HISTOGRAM = 270;
const MOST_ROWS = 6;

/** A simulation's result: each side's chance, and how long the fights ran. */
export async function drawOdds({ sides, lengths }: Odds): Promise<Picture> {
  const ranked = sides.toSorted((a: SideOdds, b: SideOdds): number => b.chance - a.chance);
  const shown = ranked.slice(0, MOST_ROWS);
  const rounds = lengths.slice(0, lengths.findLastIndex((fights: number): boolean => fights > 0) + 1);
  const split = HEADING + shown.length * ROW;
  const height = split + (rounds.length > 0 ? HISTOGRAM : 10);
  const data = await paint(height, (pen: Pen): void => {
    fillBox(pen, { x0: 0, y0: 0, x1: WIDTH, y1: height }, PANEL);
    const heading =
      sides.length > MOST_ROWS ? `Chance to win: the best ${MOST_ROWS} of ${sides.length} sides` : 'Chance to win';
    write(pen, heading, { x: LEFT, y: 38 }, 25, MUTED);
    for (const [row, side] of shown.entries()) drawSide(pen, side, HEADING + row * ROW);
    if (rounds.length > 0) drawLengths(pen, rounds, split);
  });
  const usual =
    rounds.length > 0 ? ` Fights most often ended in round ${rounds.indexOf(Math.max(...rounds)) + 1}.` : '';
  const alt = fitSentences(`Chart of the odds.${usual}`, ranked, (side: SideOdds): string => {
    return `${side.name} wins ${percent(side.chance)} ± ${percent(side.margin)}.`;
  });
  return { name: 'odds.png', data, alt };
}

/** Never rounds a long shot down to impossible, or a near thing up to certain. */
export function percent(share: number): string {
  if (share > 0 && share < 0.005) return '<1%';
  return share < 1 && share >= 0.995 ? '>99%' : `${figure(share * 100)}%`;
}

function drawSide(pen: Pen, { name, side, chance, margin }: SideOdds, top: number): void {
  const xOf = (share: number): number => LEFT + clamp(share, 0, 1) * (RIGHT - LEFT);
  const [line, y] = [top + 16, top + 52];
  drawEmblem(pen, side, around({ x: LEFT + 12, y: line }, 24));
  write(pen, shorten(drawable(name) ?? `Side ${side + 1}`, 30, 520), { x: LEFT + 38, y: line }, 30, PAPER);
  write(pen, percent(chance), { x: RIGHT - 92, y: line }, 34, PAPER, 'right');
  write(pen, `± ${percent(margin)}`, { x: RIGHT, y: line + 2 }, 24, MUTED, 'right');
  const bar = { x0: LEFT, y0: y - 11, x1: RIGHT, y1: y + 11 };
  fillBox(pen, bar, TROUGH, 6);
  if (chance > 0) fillBox(pen, { ...bar, x1: Math.max(xOf(chance), LEFT + 4) }, sideColour(side), 6);
  if (margin <= 0) return;
  const [low, high] = [xOf(chance - margin), xOf(chance + margin)];
  trace(pen, [
    { x: low, y },
    { x: high, y },
  ]);
  stroke(pen, PANEL, 8);
  stroke(pen, PAPER, 3);
}

function drawLengths(pen: Pen, rounds: number[], top: number): void {
  const fights = rounds.reduce((sum: number, count: number): number => sum + count, 0);
  write(pen, 'Round in which the fight ended', { x: LEFT, y: top + 28 }, 25, MUTED);
  write(pen, `${figure(fights)} ${fights === 1 ? 'fight' : 'fights'}`, { x: RIGHT, y: top + 28 }, 25, MUTED, 'right');
  const columns = Math.max(rounds.length, 8);
  const [base, pitch, peak] = [top + HISTOGRAM - 50, (RIGHT - LEFT) / columns, Math.max(...rounds)];
  const every = roundStep(Math.max(46 / pitch, 1));
  for (let round = 1; round <= columns; round++) {
    const [count, x] = [rounds[round - 1] ?? 0, LEFT + (round - 0.5) * pitch];
    const bar = { x0: x - pitch * 0.42, y0: base - Math.max((count / peak) * 130, 3), x1: x + pitch * 0.42, y1: base };
    if (count > 0) fillBox(pen, bar, count === peak ? PAPER : '#7688a3', 4);
    if (count === peak && rounds.indexOf(peak) === round - 1) {
      write(pen, percent(count / fights), { x, y: bar.y0 - 16 }, 23, PAPER, 'center');
    }
    if (round % every === 0) write(pen, `${round}`, { x, y: base + 25 }, 23, MUTED, 'center');
  }
  fillBox(pen, { x0: LEFT, y0: base + 2, x1: RIGHT, y1: base + 4 }, TROUGH);
}
