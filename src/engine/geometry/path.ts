import { refuse } from '../../refusal.ts';
import { LIMITS, within } from '../limits.ts';
import { LABEL_BREAK } from '../names.ts';
import { feet } from '../words.ts';

/** Just one of `go`, `turn` and `pitch` is set. */
export interface Leg {
  /** Feet ahead, or in reverse if negative. */
  go?: number;
  /** Feet gained in height over `go`, for craft that climb without pitching. */
  climb?: number;
  /** Degrees to the right, or to the left if negative. */
  turn?: number;
  /** Up, or down if negative: degrees, or feet for craft that climb without pitching. */
  pitch?: number;
}

/** Distances as people type them, and as buttons carry them, are rounded by up to this. */
export const SLACK = 0.05;

export const TURNS = [
  'left-45',
  'right-45',
  'left-90',
  'right-90',
  'left-135',
  'right-135',
  'left-180',
  'right-180',
  'up-45',
  'down-45',
  'up-90',
  'down-90',
] as const;

const LEG = /(?:(left|right|up|down|back|[lrudb])[\s-]*)?(-?\d+(?:\.\d+)?)\s*(?:feet|ft\.?|degrees|deg|°)?/g;

export function parsePath(text: string): Leg[] {
  const typed = text
    .toLowerCase()
    .replaceAll('−', '-')
    .replace(/(?<=\b[1-9]\d{0,2}),(?=\d{3}\b)/g, '');
  const found = [...typed.matchAll(LEG)];
  if (found.length === 0 || /[^\s,;>→]/.test(typed.replace(LEG, '').replaceAll('then', ''))) {
    refuse(`“${text}” is not a path. Give feet and turns (L, R, U or D) in order, such as 25 R90 25.`);
  }
  if (found.length > LIMITS.legs) refuse(`A path can have ${LIMITS.legs} legs at most. Give a shorter one.`);
  return found.map(([, word = '', figure]) => legOf(word.charAt(0), Number(figure)));
}

function legOf(letter: string, amount: number): Leg {
  within(amount, -LIMITS.feet, LIMITS.feet, 'Each leg');
  if (letter === 'u' || letter === 'd') return { pitch: letter === 'u' ? amount : -amount };
  if (letter !== 'l' && letter !== 'r') return { go: letter === 'b' ? -amount : amount };
  if (amount % 45 !== 0 || amount < 0 || amount > 180) refuse('A turn is 45, 90, 135 or 180 degrees.');
  return { turn: letter === 'r' ? amount : -amount };
}

export function parseTurn(text: string): Leg {
  const [typed = ''] = text.split(LABEL_BREAK);
  const [leg, ...more] = /^\s*[lrud][a-z]*[\s-]*\d/i.test(typed) ? parsePath(typed) : [];
  return leg && more.length === 0
    ? leg
    : refuse(`“${text}” is not a turn. Say which way and how far, as in left-45 or right-90.`);
}

export function isTurn(leg: Leg): boolean {
  return Boolean(leg.turn || leg.pitch);
}

export function lengthOf(legs: readonly Leg[]): number {
  return legs.reduce((sum, leg) => sum + Math.abs(leg.go ?? 0), 0);
}

/** The legs as far as an allowance reaches. */
export function cutShort(legs: readonly Leg[], allowance: number): Leg[] {
  const kept: Leg[] = [];
  let left = allowance;
  for (const leg of legs) {
    const length = Math.abs(leg.go ?? 0);
    if (length > left) return [...kept, { go: Math.sign(leg.go ?? 0) * left }];
    kept.push(leg);
    left -= length;
  }
  return kept;
}

/** The form that `parsePath` reads. */
export function pathText(legs: readonly Leg[]): string {
  const rounded = (amount: number): string => String(Number(amount.toFixed(3)));
  const slope = (amount: number): string => `${amount > 0 ? 'U' : 'D'}${rounded(Math.abs(amount))}`;
  const words = legs.map(({ go = 0, climb, turn, pitch }) => {
    if (turn) return `${turn > 0 ? 'R' : 'L'}${Math.abs(turn)}`;
    if (pitch) return slope(pitch);
    return climb ? `${slope(climb)} ${rounded(go)}` : rounded(go);
  });
  return words.join(' ') || '0';
}

export function pathWords(legs: readonly Leg[]): string {
  const words = legs.flatMap(({ go, climb, turn, pitch }) => {
    if (turn) return `${turn > 0 ? 'right' : 'left'} ${Math.abs(turn)}°`;
    if (pitch) return `${pitch > 0 ? 'up' : 'down'} ${Math.abs(pitch)}°`;
    const height = climb ? ` ${climb > 0 ? 'climbing' : 'diving'} ${feet(Math.abs(climb))}` : '';
    return go ? `${go < 0 ? 'back ' : ''}${feet(Math.abs(go))}${height}` : [];
  });
  return words.join(', ');
}
