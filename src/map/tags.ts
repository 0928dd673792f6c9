import type { ChartChoice, Spot, Token } from '../app/views/chart.ts';
import { isScenery } from './frame.ts';
import { drawable, figure, measure, shorten, write } from './lettering.ts';
import { DANGER, HEALTHY, INK, MUTED, PANEL, PAPER, sideColour, TROUGH, WARNING } from './palette.ts';
import { fill, fillBox, fillEdged, type Pen, trace, traceBurst, traceCircle } from './pen.ts';
import { type Box, centreOf, clamp, grow } from './plane.ts';

/** What a label says, and the room that takes. */
export type Tag = { width: number; height: number } & (TokenTag | { choice: ChartChoice });

interface TokenTag {
  token: Token;
  /** Empty where the number stands alone. */
  name: string;
  /** Altitude, or the distance to a token out of view. */
  aside: string;
  breakdowns: string;
}

/** How much a label says: its number alone, its name too, or its breakdowns in words as well. */
export type Detail = 'number' | 'name' | 'full';

const NAME_SIZE = 26;
const SMALL_SIZE = 22;
const ROW = 34;
const BAR = 9;
const NOTE = 26;
const SIGN = 26;

export function choiceTag(choice: ChartChoice): Tag {
  const size = choice.hits ? 54 : 44;
  return { choice, width: size, height: size };
}

export function tokenTag(token: Token, detail: Detail, feetAway?: number): Tag {
  const name = detail === 'number' ? '' : shorten(drawable(token.name) ?? '', NAME_SIZE, detail === 'full' ? 240 : 160);
  const altitude = Math.round(token.z) === 0 ? '' : `${token.z > 0 ? '↑' : '↓'}${figure(Math.abs(token.z))}`;
  const aside = detail === 'number' ? '' : feetAway === undefined ? altitude : `${figure(feetAway)} ft`;
  const words = detail === 'full' && isBroken(token) ? drawable(token.breakdowns?.join(', ') ?? '') : undefined;
  const breakdowns = shorten(words ?? '', SMALL_SIZE, 260);
  const sign = isBroken(token) ? SIGN : 0;
  const top = badgeWidth(token, name) + room(name, NAME_SIZE) + room(aside, SMALL_SIZE) + (name || aside ? 8 : 0);
  return {
    token,
    name,
    aside,
    breakdowns,
    width: breakdowns ? Math.max(top, sign + room(breakdowns, SMALL_SIZE) + 6) : top + sign,
    height: ROW + (hasBar(token) ? BAR : 0) + (breakdowns ? NOTE : 0),
  };
}

export function drawTag(pen: Pen, tag: Tag, box: Box): void {
  if ('choice' in tag) drawLetter(pen, tag.choice, centreOf(box));
  else drawTokenTag(pen, tag, box);
}

function drawTokenTag(pen: Pen, tag: TokenTag, box: Box): void {
  const { token, name, aside, breakdowns } = tag;
  const y = box.y0 + ROW / 2;
  if (token.active) fillBox(pen, grow(box, 2.5), PAPER, 10);
  fillBox(pen, box, isScenery(token) || token.wrecked ? `${PANEL}b0` : PANEL, 8);
  let x = box.x0 + badgeWidth(token, name);
  if (x > box.x0) drawBadge(pen, token, { x0: box.x0 + 3, y0: box.y0 + 3, x1: x - 3, y1: box.y0 + ROW - 3 });
  write(pen, name, { x: x + 5, y }, NAME_SIZE, isScenery(token) || token.wrecked ? MUTED : PAPER);
  x += room(name, NAME_SIZE);
  write(pen, aside, { x: x + 6, y }, SMALL_SIZE, MUTED);
  if (breakdowns) {
    drawSign(pen, { x: box.x0 + 17, y: y + NOTE + 2 });
    write(pen, breakdowns, { x: box.x0 + SIGN + 6, y: y + NOTE + 1 }, SMALL_SIZE, WARNING);
  } else if (isBroken(token)) drawSign(pen, { x: box.x1 - SIGN / 2 - 2, y });
  if (hasBar(token))
    drawBar(pen, token.health ?? 0, { x0: box.x0 + 5, y0: box.y1 - BAR - 1, x1: box.x1 - 5, y1: box.y1 - 4 });
}

/** Each side has an outline as well as a colour: round, square, pointed or slanted. */
export function drawEmblem(pen: Pen, side: number | undefined, box: Box, colour: string = sideColour(side)): void {
  const { x0, y0, x1, y1 } = box;
  const [outline, y] = [(side ?? 1) % 4, (y0 + y1) / 2];
  const band = (top: number, middle: number, bottom: number): Spot[] => [
    { x: x0 + top, y: y0 },
    { x: x1 - bottom, y: y0 },
    { x: x1 - middle, y },
    { x: x1 - top, y: y1 },
    { x: x0 + bottom, y: y1 },
    { x: x0 + middle, y },
  ];
  if (outline < 2) fillBox(pen, box, colour, outline === 0 ? y - y0 : 3);
  else {
    trace(pen, outline === 2 ? band(7, -2, 7) : band(5, 2, -1));
    fill(pen, colour);
  }
}

function isBroken({ breakdowns, wrecked }: Token): boolean {
  return !wrecked && !!breakdowns?.length;
}

function hasBar({ health, wrecked }: Token): boolean {
  return health !== undefined && !wrecked;
}

function room(text: string, size: number): number {
  return text ? measure(text, size) + 7 : 0;
}

/** Scenery shows its number only in place of its name. */
function badgeWidth(token: Token, name: string): number {
  return name && isScenery(token) ? 0 : Math.max(ROW, `${token.number}`.length * 14 + 14);
}

function drawBadge(pen: Pen, token: Token, box: Box): void {
  drawEmblem(pen, token.side, box, token.wrecked ? '#7d8490' : undefined);
  write(pen, `${token.number}`, centreOf(box), SMALL_SIZE, INK, 'center');
}

function drawBar(pen: Pen, health: number, box: Box): void {
  fillBox(pen, box, TROUGH, 3);
  if (health <= 0) return;
  const x1 = clamp(box.x0 + (box.x1 - box.x0) * health, box.x0 + 4, box.x1);
  fillBox(pen, { ...box, x1 }, health > 0.5 ? HEALTHY : health > 0.25 ? WARNING : DANGER, 3);
}

function drawSign(pen: Pen, { x, y }: Spot): void {
  trace(pen, [
    { x, y: y - 11 },
    { x: x + 12, y: y + 10 },
    { x: x - 12, y: y + 10 },
  ]);
  fill(pen, WARNING);
  write(pen, '!', { x, y: y + 2 }, 16, INK, 'center');
}

function drawLetter(pen: Pen, { letter, hits }: ChartChoice, at: Spot): void {
  if (hits) traceBurst(pen, at, 28, 19);
  else traceCircle(pen, at, 20);
  fillEdged(pen, hits ? DANGER : PAPER);
  write(pen, letter, at, 27, INK, 'center');
}
