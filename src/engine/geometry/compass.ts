// x runs east, y north and z up, in feet. A facing is degrees clockwise from north, in steps of 45.

import { refuse } from '../../refusal.ts';
import { LIMITS, within } from '../limits.ts';
import { fold } from '../names.ts';

export interface Point {
  x: number;
  y: number;
  z: number;
}

export interface Pose extends Point {
  facing: number;
}

/** Lengths closer than this are equal, which absorbs the rounding in diagonal moves. */
export const HAIR = 1e-6;

export const FACINGS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'] as const;
const FACING_WORDS = ['north', 'northeast', 'east', 'southeast', 'south', 'southwest', 'west', 'northwest'];

// A table, because Math.sin(Math.PI) is not quite 0 and a straight course should stay straight.
const SINES = [0, Math.SQRT1_2, 1, Math.SQRT1_2, 0, -Math.SQRT1_2, -1, -Math.SQRT1_2];

export function sin(degrees: number): number {
  const eighths = degrees / 45;
  return Number.isInteger(eighths) ? (SINES[eighths & 7] ?? 0) : Math.sin((degrees * Math.PI) / 180);
}

export function cos(degrees: number): number {
  return sin(degrees + 90);
}

export function turned(facing: number, degrees: number): number {
  return (((facing + degrees) % 360) + 360) % 360;
}

/** The shorter turn from one facing to another: right is positive. */
export function turnBetween(from: number, to: number): number {
  const right = turned(to, -from);
  return right > 180 ? right - 360 : right;
}

export function bearingTo(from: Point, to: Point): number {
  return turned((Math.atan2(to.x - from.x, to.y - from.y) * 180) / Math.PI, 0);
}

/** From 0 dead ahead to 1 dead astern. */
export function offBow(pose: Pose, point: Point): number {
  return Math.abs(turnBetween(pose.facing, bearingTo(pose, point))) / 180;
}

export function nearestFacing(degrees: number): number {
  return turned(Math.round(degrees / 45) * 45, 0);
}

export function distanceBetween(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2);
}

export function ahead(from: Point, facing: number, distance: number): Point {
  return { x: from.x + sin(facing) * distance, y: from.y + cos(facing) * distance, z: from.z };
}

export function pointOf({ x, y, z }: Point): Point {
  return { x, y, z };
}

export function facingName(facing: number): string {
  return FACINGS[nearestFacing(facing) / 45] ?? 'N';
}

export function facingWord(facing: number): string {
  return FACING_WORDS[nearestFacing(facing) / 45] ?? 'north';
}

export function parseFacing(text: string): number {
  const typed = fold(text.split('·')[0] ?? '');
  const index = FACINGS.findIndex((name, at) => [fold(name), FACING_WORDS[at], String(at * 45)].includes(typed));
  return index >= 0 ? index * 45 : refuse(`“${text}” is not a facing. Use ${FACINGS.join(', ')}.`);
}

/** The position that the text gives, if it is shaped like one. */
export function readPosition(text: string): Point | undefined {
  const figures = text
    .replaceAll('−', '-')
    .replace(/[()[\]]|ft\.?|feet/gi, ' ')
    .trim()
    .split(/\s*[,;]\s*|\s+/);
  if (figures.length < 2 || figures.length > 3 || !figures.every((part) => /^[-+]?\d+(\.\d+)?$/.test(part))) return;
  if (figures.length === 3 && /\d,0\d\d\b/.test(text)) {
    refuse(`“${text}” looks as if it has a thousands comma. Write 1000,50 for 1,000 ft east and 50 north.`);
  }
  const [x = 0, y = 0, z = 0] = figures.map((part) =>
    within(Number(part) + 0, -LIMITS.feet, LIMITS.feet, 'Each coordinate'),
  );
  return z < 0 ? refuse('A height cannot be below the ground. Give 0 or more.') : { x, y, z };
}

export function parsePosition(text: string): Point {
  return (
    readPosition(text) ??
    refuse(`“${text}” is not a position. Give feet east and north, as 0,150 or with height 0,150,40.`)
  );
}

export function positionText({ x, y, z }: Point): string {
  const figures = Math.round(z) === 0 ? [x, y] : [x, y, z];
  return `(${figures.map((value) => Math.round(value) + 0).join(', ')})`;
}
