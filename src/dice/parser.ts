import { refuse } from '../refusal.ts';
import { estimate } from './average.ts';
import {
  DIVIDES_BY_ZERO,
  divides,
  facesOf,
  LIMITS,
  type Operation,
  type Operator,
  type Pool,
  type Selector,
  type Term,
  TOO_MANY_DICE,
  worthOf,
  writeOperations,
} from './expression.ts';
import { matches, ranks } from './operations.ts';

export const EXAMPLES = 'Try something like 1d20+5, 4d6kh3 or 2d6[fire].';

/** Loosest first. */
const OPERATORS = [/\s*([<>=!]=|[<>])/y, /\s*([+-])/y, /\s*(\/\/|[*/%])/y];
const SIGN = /\s*([+-])/y;
const POOL = /\s*(\d*)\s*d\s*(\d+|%)/iy;
const NUMBER = /\s*(\d+(?:\.\d+)?|\.\d+)/y;
const OPEN = /\s*\(/y;
const COMMA = /\s*,/y;
const CLOSE = /\s*\)/y;
const TYPE = /\s*\[([^\]]*)\]/y;
const OPERATION = /\s*(rr|ro|ra|mi|ma|[kpe])\s*([hl<>]?)\s*(\d+)/iy;
/** Not the start of a word, so that the comment in "1d20 plan" stays a comment. */
const BARE_OPERATION = /\s*([kp])([hl])(?=$|[^a-z]|[kp][hl])/iy;

/** Reads as much of a text as is a roll, and leaves the rest. */
export class Parser {
  readonly pools: Pool[] = [];
  private at = 0;
  private depth = 0;

  constructor(private readonly text: string) {}

  rest(): string {
    return this.text.slice(this.at);
  }

  expression(level: number = 0): Term {
    const operators = OPERATORS[level];
    if (!operators) return this.signed();
    let left = this.expression(level + 1);
    for (let found = this.take(operators); found; found = this.take(operators)) {
      const operator = found[1] as Operator;
      const pools = this.pools.length;
      const right = this.expression(level + 1);
      if (divides(operator) && this.pools.length === pools && estimate(right) === 0) refuse(DIVIDES_BY_ZERO);
      left = { kind: 'arithmetic', operator, left, right };
    }
    return left;
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text);
    if (found) this.at = pattern.lastIndex;
    return found;
  }

  private signed(): Term {
    const sign = this.take(SIGN)?.[1];
    if (sign) return sign === '-' ? { kind: 'negative', term: this.signed() } : this.signed();
    const term = this.pool() ?? this.number() ?? this.brackets();
    const words: string[] = [];
    for (let found = this.take(TYPE); found; found = this.take(TYPE)) words.push(found[1] ?? '');
    const type = words.join(' ').trim().replace(/\s+/g, ' ').toLowerCase();
    return type ? { kind: 'typed', term, type } : term;
  }

  private number(): Term | undefined {
    const found = this.take(NUMBER);
    return found ? { kind: 'number', value: Number(found[1]) } : undefined;
  }

  private pool(): Pool | undefined {
    const found = this.take(POOL);
    if (!found) return undefined;
    const count = Number(found[1] || 1);
    const sides = found[2] === '%' ? '%' : Number(found[2]);
    const pool: Pool = { kind: 'pool', count, sides, operations: this.operations() };
    checkPool(pool);
    this.pools.push(pool);
    return pool;
  }

  private brackets(): Term {
    if (!this.take(OPEN)) {
      const rest = this.rest().trim();
      refuse(`That roll needs dice or a number ${rest ? `at “${rest}”` : `after “${this.text.trim()}”`}. ${EXAMPLES}`);
    }
    if (++this.depth > LIMITS.depth) refuse(`Brackets can go at most ${LIMITS.depth} deep.`);
    const terms = [this.expression()];
    while (this.take(COMMA) && !/^\s*\)/.test(this.rest())) terms.push(this.expression());
    if (!this.take(CLOSE)) refuse(`That roll needs a “)” after “${this.text.slice(0, this.at).trim()}”.`);
    this.depth--;
    const operations = this.operations();
    if (operations.some(({ name }: Operation): boolean => name !== 'k' && name !== 'p')) {
      refuse('Brackets can only keep or drop, as in (1d8, 1d6)kh1. Put the rest on the dice, as in 2d6ro1.');
    }
    return { kind: 'brackets', terms, operations };
  }

  private operations(): Operation[] {
    const operations: Operation[] = [];
    for (let found = this.operation(); found; found = this.operation()) {
      const name = found[1]?.toLowerCase() as Operation['name'];
      const selector = { by: found[2]?.toLowerCase() as Selector['by'], value: Number(found[3] ?? 1) };
      checkSelector(name, selector);
      // Neighbours of one kind act together: kh1kl1 keeps both ends.
      const last = operations.at(-1);
      if (last?.name === name) last.selectors.push(selector);
      else operations.push({ name, selectors: [selector] });
    }
    return operations;
  }

  private operation(): RegExpExecArray | null {
    return this.take(OPERATION) ?? this.take(BARE_OPERATION);
  }
}

function checkSelector(name: Operation['name'], { by, value }: Selector): void {
  if (name === 'k' && !by) {
    refuse(`k${value} means different things in different bots. Use kh${value} to keep the highest ${value}.`);
  }
  if ((name === 'mi' || name === 'ma') && by) refuse(`${name} takes a plain number, as in 4d6${name}${value}.`);
}

function checkPool(pool: Pool): void {
  const faces = facesOf(pool);
  if (pool.count > LIMITS.dice) refuse(TOO_MANY_DICE);
  if (faces < 1 || faces > LIMITS.sides) refuse(`A die can have from 1 to ${LIMITS.sides.toLocaleString('en')} sides.`);
  for (const operation of pool.operations) {
    if (endless(pool, operation)) {
      refuse(`${writeOperations([operation])} would never stop rolling a d${pool.sides}. ${TOO_MANY_DICE}`);
    }
  }
}

function endless(pool: Pool, { name, selectors }: Operation): boolean {
  if (name !== 'rr' && name !== 'e') return false;
  // Some die is always the highest or the lowest.
  if (name === 'rr' && selectors.some((each: Selector): boolean => ranks(each) && each.value > 0)) return true;
  for (let face = 1; face <= facesOf(pool); face++) {
    const worth = worthOf(pool, face);
    if (!selectors.some((each: Selector): boolean => !ranks(each) && matches(each, worth))) return false;
  }
  return true;
}
