/** A parsed roll. Parses are shared, so nothing may change one. */
export interface Dice {
  readonly term: Term;
  readonly comment?: string;
}

export type Term =
  | { kind: 'number'; value: number }
  | Pool
  | { kind: 'brackets'; terms: Term[]; operations: Operation[] }
  | { kind: 'negative'; term: Term }
  | { kind: 'arithmetic'; operator: Operator; left: Term; right: Term }
  | { kind: 'typed'; term: Term; type: string };

/** Dice of one size. As in Avrae, `d%` is the tens die alone: 0, 10, and so on to 90. */
export interface Pool {
  kind: 'pool';
  count: number;
  sides: number | '%';
  operations: Operation[];
}

/** Keep, drop, reroll, reroll once, reroll and add, explode, minimum or maximum, of whatever any selector picks. */
export interface Operation {
  name: 'k' | 'p' | 'rr' | 'ro' | 'ra' | 'e' | 'mi' | 'ma';
  selectors: Selector[];
}

/** The highest or lowest `value` dice, or those over, under or (with no sign) equal to it. */
export interface Selector {
  by: 'h' | 'l' | '>' | '<' | '';
  value: number;
}

export const LIMITS = { characters: 500, depth: 20, sides: 10_000, dice: 1_000 } as const;

export const TOO_MANY_DICE = `A roll can use at most ${LIMITS.dice.toLocaleString('en')} dice, counting rerolls.`;
export const DIVIDES_BY_ZERO = 'That roll divides by zero. Divide by something that cannot come to 0.';

export const ARITHMETIC = {
  '+': (a: number, b: number): number => a + b,
  '-': (a: number, b: number): number => a - b,
  '*': (a: number, b: number): number => a * b,
  '/': (a: number, b: number): number => a / b,
  '//': (a: number, b: number): number => Math.floor(a / b),
  '%': (a: number, b: number): number => a - b * Math.floor(a / b),
  '<': (a: number, b: number): number => Number(a < b),
  '>': (a: number, b: number): number => Number(a > b),
  '<=': (a: number, b: number): number => Number(a <= b),
  '>=': (a: number, b: number): number => Number(a >= b),
  '==': (a: number, b: number): number => Number(a === b),
  '!=': (a: number, b: number): number => Number(a !== b),
};

export type Operator = keyof typeof ARITHMETIC;

export function divides(operator: Operator): boolean {
  return operator === '/' || operator === '//' || operator === '%';
}

export function facesOf(pool: Pool): number {
  return pool.sides === '%' ? 10 : pool.sides;
}

/** What a die of this pool counts for when it lands on a face. */
export function worthOf(pool: Pool, face: number): number {
  return pool.sides === '%' ? (face % 10) * 10 : face;
}

export function writeOperations(operations: Operation[]): string {
  let text = '';
  for (const { name, selectors } of operations) for (const { by, value } of selectors) text += name + by + value;
  return text;
}
