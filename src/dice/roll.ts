import { refuse } from '../refusal.ts';
import { addShares, type Share, scaleShares, type Typed, whole, wholeShares } from './damage-types.ts';
import {
  ARITHMETIC,
  DIVIDES_BY_ZERO,
  type Dice,
  divides,
  facesOf,
  LIMITS,
  type Operation,
  type Operator,
  type Pool,
  type Term,
  TOO_MANY_DICE,
  worthOf,
  writeOperations,
} from './expression.ts';
import { type Member, member, operate, sift } from './operations.ts';
import type { DiceSource } from './source.ts';

export interface Roll {
  total: number;
  /** Every die and modifier in plain text, without the total: `3d10 (5, 6, 7) + 2`. */
  text: string;
  comment?: string;
  /** The total, split by damage type. */
  byType: Share[];
}

interface Rolled extends Typed {
  text: string;
}

interface Cup {
  source: DiceSource;
  /** How many dice are rolled for each one written. */
  times: number;
  left: number;
}

/**
 * Rolls from left to right; `critical` doubles the number of dice. It refuses only what the notation could not show:
 * rerolls that run past the limit, a divisor that comes up 0, or a total too large to be exact.
 */
export function rollDice(dice: Dice, source: DiceSource, options?: { critical?: boolean }): Roll {
  const times = options?.critical ? 2 : 1;
  const { value, text, shares } = rollTerm(dice.term, { source, times, left: LIMITS.dice * times });
  const total = whole(value);
  if (!Number.isSafeInteger(total)) refuse('That total is too large to count exactly. Keep it to 15 digits.');
  const roll: Roll = { total, text, byType: wholeShares(shares, total) };
  if (dice.comment) roll.comment = dice.comment;
  return roll;
}

function rollTerm(term: Term, cup: Cup): Rolled {
  switch (term.kind) {
    case 'number':
      return { value: term.value, text: `${term.value}`, shares: undefined };
    case 'pool':
      return term.operations.length > 0 ? rollOperated(term, cup) : rollPlain(term, cup);
    case 'arithmetic':
      return combine(rollTerm(term.left, cup), term.operator, rollTerm(term.right, cup));
    case 'brackets':
      return rollBrackets(term.terms, term.operations, cup);
    case 'negative':
      return negate(rollTerm(term.term, cup));
    case 'typed': {
      const { value, text } = rollTerm(term.term, cup);
      return { value, text: `${text} [${term.type}]`, shares: [{ type: term.type, amount: value }] };
    }
  }
}

function draw(pool: Pool, cup: Cup): number {
  if (cup.left-- === 0) refuse(TOO_MANY_DICE);
  return worthOf(pool, cup.source(facesOf(pool)));
}

/** The rule books' case, which simulations roll by the million: no record is kept of each die. */
function rollPlain(pool: Pool, cup: Cup): Rolled {
  const count = pool.count * cup.times;
  let value = 0;
  let faces = '';
  for (let die = 0; die < count; die++) {
    const face = draw(pool, cup);
    value += face;
    faces += die === 0 ? face : `, ${face}`;
  }
  return { value, text: `${count}d${pool.sides} (${faces})`, shares: undefined };
}

function rollOperated(pool: Pool, cup: Cup): Rolled {
  const count = pool.count * cup.times;
  const another = (): number => draw(pool, cup);
  const dice = Array.from({ length: count }, another).map(member);
  for (const operation of pool.operations) operate(dice, operation, another);
  const value = dice.reduce((sum: number, die: Member): number => sum + (die.dropped ? 0 : die.value), 0);
  const faces = dice.map((die: Member): string => show(die, `${die.history}${die.value}${die.exploded ? '!' : ''}`));
  const text = `${count}d${pool.sides}${writeOperations(pool.operations)} (${faces.join(', ')})`;
  return { value, text, shares: undefined };
}

function rollBrackets(terms: Term[], operations: Operation[], cup: Cup): Rolled {
  const members = terms.map((term: Term): Rolled & Member => {
    const rolled = rollTerm(term, cup);
    return { ...rolled, ...member(rolled.value) };
  });
  for (const operation of operations) sift(members, operation);
  const kept = members.filter((each: Member): boolean => !each.dropped);
  const texts = members.map((each: Rolled & Member): string => show(each, each.text));
  return {
    value: kept.reduce((sum: number, each: Member): number => sum + each.value, 0),
    text: `(${texts.join(', ')})${writeOperations(operations)}`,
    shares: addShares(kept),
  };
}

function show({ dropped }: Member, text: string): string {
  return dropped ? `${text} dropped` : text;
}

function negate({ value, text, shares }: Rolled): Rolled {
  return { value: -value, text: `-${text}`, shares: scaleShares(shares, -1) };
}

function combine(left: Rolled, operator: Operator, right: Rolled): Rolled {
  if (right.value === 0 && divides(operator)) refuse(DIVIDES_BY_ZERO);
  const value = ARITHMETIC[operator](left.value, right.value);
  const typed = left.shares ? left : right;
  let shares: Share[] | undefined;
  if (!typed.shares) shares = undefined;
  else if (operator === '+') shares = addShares([left, right]);
  else if (operator === '-') shares = addShares([left, negate(right)]);
  else shares = scaleShares(typed.shares, typed.value === 0 ? 0 : value / typed.value);
  return { value, text: `${left.text} ${operator} ${right.text}`, shares };
}
